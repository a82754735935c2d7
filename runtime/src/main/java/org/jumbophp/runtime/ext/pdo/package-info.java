/** PDO, and what all database drivers share. It names no driver's library, so it loads without them. */
@NullMarked
package org.jumbophp.runtime.ext.pdo;

import org.jspecify.annotations.NullMarked;
