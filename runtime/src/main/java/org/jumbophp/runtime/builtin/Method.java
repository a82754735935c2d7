package org.jumbophp.runtime.builtin;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Makes a method of a {@link BuiltinClass} a PHP method. */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.METHOD)
public @interface Method {
    /** Its name, then any aliases. The default is the Java name. */
    String[] value() default {};

    /** The PHP return type where the Java type does not say it, or "-" for none. */
    String returns() default "";

    /** The version that deprecated it, then optionally a comma and advice. */
    String deprecated() default "";

    /** The message of {@code #[\NoDiscard]}. */
    String noDiscard() default "";

    /** Whether its variadic parameter accepts named arguments, which it reads from its frame. */
    boolean named() default false;

    /** Modifiers bits. It is public unless they say otherwise. */
    int modifiers() default 0;

    /** Whether the return type is tentative. The default is its class's. */
    boolean tentative() default false;
}
