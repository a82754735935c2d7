package org.jumbophp.runtime.engine;

/** The release of PHP that Jumbo behaves as. */
public final class Version {
    public static final int MAJOR = 8;
    public static final int MINOR = 5;
    public static final int RELEASE = 9;
    public static final String PHP = MAJOR + "." + MINOR + "." + RELEASE;
    public static final String JUMBO = "0.1.0";
    public static final String ZEND = "4." + MINOR + "." + RELEASE;

    private Version() {}
}
