/** SPL's classes for files and directories. */
@NullMarked
package org.jumbophp.runtime.ext.spl.file;

import org.jspecify.annotations.NullMarked;
