/**
 * The operations that compiled code calls: each opcode's whole meaning, written once. Arguments are borrowed values,
 * never References, and the caller gets a count on a result, unless a method says otherwise.
 */
@NullMarked
package org.jumbophp.runtime.ops;

import org.jspecify.annotations.NullMarked;
