/** PDO's driver for PostgreSQL. */
@NullMarked
package org.jumbophp.runtime.ext.pdopgsql;

import org.jspecify.annotations.NullMarked;
