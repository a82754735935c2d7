/** Serves a site: routing, static files and a request's superglobals, on embedded Jetty or in a servlet container. */
@NullMarked
package org.jumbophp.runtime.sapi.web;

import org.jspecify.annotations.NullMarked;
