/** The mysqli extension, and the MySQL layer that PDO's driver shares. */
@NullMarked
package org.jumbophp.runtime.ext.mysqli;

import org.jspecify.annotations.NullMarked;
