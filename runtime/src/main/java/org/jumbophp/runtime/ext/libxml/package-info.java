/** What the XML extensions share: errors, the loading of files and entities, and native properties. */
@NullMarked
package org.jumbophp.runtime.ext.libxml;

import org.jspecify.annotations.NullMarked;
