package org.jumbophp.runtime.builtin;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Makes a static method a PHP function. */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.METHOD)
public @interface Builtin {
    /** Its name, then any aliases. */
    String[] value();

    /** The PHP return type where the Java type does not say it, or "-" for none. */
    String returns() default "";

    /** The version that deprecated it, then optionally a comma and advice. */
    String deprecated() default "";

    /** The message of {@code #[\NoDiscard]}. */
    String noDiscard() default "";

    /** Whether its variadic parameter accepts named arguments, which it reads from its frame. */
    boolean named() default false;

    /** Whether it never warns, throws or calls PHP, so that compiled code may call it with no frame. */
    boolean pure() default false;
}
