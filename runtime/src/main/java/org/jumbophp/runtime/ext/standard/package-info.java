/** PHP's standard extension, in files by topic. It may use the engine and other extensions. */
@NullMarked
package org.jumbophp.runtime.ext.standard;

import org.jspecify.annotations.NullMarked;
