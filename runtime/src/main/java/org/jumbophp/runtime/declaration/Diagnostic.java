package org.jumbophp.runtime.declaration;

/** A compile-time warning, deprecation or error, with PHP's error level. */
public record Diagnostic(int level, String message, int line) {}
