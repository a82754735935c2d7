/** Unicode and locale services on ICU4J, which loads on first use. */
@NullMarked
package org.jumbophp.runtime.ext.intl;

import org.jspecify.annotations.NullMarked;
