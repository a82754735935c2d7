/** Password hashing: {@code crypt} and {@code password_*}. Bcrypt and Argon2 come from Bouncy Castle. */
@NullMarked
package org.jumbophp.runtime.ext.standard.password;

import org.jspecify.annotations.NullMarked;
