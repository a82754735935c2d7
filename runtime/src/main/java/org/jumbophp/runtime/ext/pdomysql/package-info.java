/** PDO's driver for MySQL and MariaDB. */
@NullMarked
package org.jumbophp.runtime.ext.pdomysql;

import org.jspecify.annotations.NullMarked;
