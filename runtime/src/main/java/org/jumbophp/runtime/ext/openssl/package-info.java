/** Ciphers, digests, signatures, keys and certificates, on the JDK's cryptography. */
@NullMarked
package org.jumbophp.runtime.ext.openssl;

import org.jspecify.annotations.NullMarked;
