package org.jumbophp.runtime.engine;

/** The runtime's only way to the compiler. It is found as a service, and loaded when PHP source is first reached. */
public interface CompilerService {
    /**
     * Compiles a file's contents or an {@code eval} string.
     *
     * @throws CompileFailure when PHP would refuse the source
     */
    Unit compile(byte[] source, String path, CompileOptions options);
}
