/** PDO's driver for SQLite. */
@NullMarked
package org.jumbophp.runtime.ext.pdosqlite;

import org.jspecify.annotations.NullMarked;
