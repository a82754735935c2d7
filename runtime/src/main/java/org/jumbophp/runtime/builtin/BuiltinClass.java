package org.jumbophp.runtime.builtin;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Declares a PHP class, interface or enum. */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface BuiltinClass {
    String value();

    String parent() default "";

    String[] interfaces() default {};

    /** Modifiers bits. */
    int modifiers() default 0;

    /** Each as in PHP, without the brackets. */
    String[] attributes() default {};

    /** Each as in PHP, such as {@code protected int $code = 0}. */
    String[] properties() default {};

    /** The cases of an enum: {@code Up}, or {@code Up = 1}. */
    String[] cases() default {};

    /** Whether the return types of its methods are tentative. */
    boolean tentative() default false;
}
