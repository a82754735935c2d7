/** The parser of ini files, for scripts and for the command line's configuration. */
@NullMarked
package org.jumbophp.runtime.ext.standard.ini;

import org.jspecify.annotations.NullMarked;
