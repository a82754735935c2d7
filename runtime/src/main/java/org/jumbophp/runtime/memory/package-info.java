/** The allocator, the memory limit, deferred freeing, the cycle collector and the count audit. */
@NullMarked
package org.jumbophp.runtime.memory;

import org.jspecify.annotations.NullMarked;
