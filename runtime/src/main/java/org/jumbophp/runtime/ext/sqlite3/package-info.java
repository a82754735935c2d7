/** The sqlite3 extension, and the SQLite layer that PDO's driver shares. */
@NullMarked
package org.jumbophp.runtime.ext.sqlite3;

import org.jspecify.annotations.NullMarked;
