package org.jumbophp.runtime.engine;

import java.util.List;

/** The runtime's only way to the compiler. It is found as a service, and loaded when PHP source is first reached. */
public interface CompilerService {
    /**
     * Compiles a file's contents or an {@code eval} string.
     *
     * @throws CompileFailure when PHP would refuse the source
     */
    Unit compile(byte[] source, String path, CompileOptions options);

    /**
     * Splits source into tokens, whitespace and comments included.
     *
     * @param parse whether to parse it too, which turns keywords that serve as names into T_STRING
     * @throws CompileFailure when it parses, and PHP would refuse the source
     */
    List<SourceToken> tokenize(byte[] source, boolean shortOpenTags, boolean parse);
}
