package org.jumbophp.runtime.sapi.web;

/**
 * What a URL leads to.
 *
 * @param name the file's path below the document root, starting with a slash
 * @param pathInfo the rest of the URL's path, after a script's name
 */
record Route(Kind kind, String name, String pathInfo) {
    static final Route NOT_FOUND = new Route(Kind.NOT_FOUND, "", "");

    /** A folder is one whose URL lacks its closing slash. */
    enum Kind {
        SCRIPT,
        FILE,
        FOLDER,
        NOT_FOUND
    }
}
