/** Digests, checksums, HMAC and key derivation. The JDK has the common digests, and Bouncy Castle most rare ones. */
@NullMarked
package org.jumbophp.runtime.ext.hash;

import org.jspecify.annotations.NullMarked;
