/** ZipArchive and the zip wrapper. */
@NullMarked
package org.jumbophp.runtime.ext.zip;

import org.jspecify.annotations.NullMarked;
