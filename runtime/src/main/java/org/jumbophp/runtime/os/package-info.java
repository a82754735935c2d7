/**
 * The operating system as PHP sees it: byte paths, files, descriptors, child processes, and each request's working
 * directory, environment and umask. It depends on nothing else in the runtime.
 */
@NullMarked
package org.jumbophp.runtime.os;

import org.jspecify.annotations.NullMarked;
