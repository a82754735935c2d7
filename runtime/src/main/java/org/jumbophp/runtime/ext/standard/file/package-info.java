/** The functions on files and directories, above the streams of the neighbouring package. */
@NullMarked
package org.jumbophp.runtime.ext.standard.file;

import org.jspecify.annotations.NullMarked;
