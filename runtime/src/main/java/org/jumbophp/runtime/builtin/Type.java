package org.jumbophp.runtime.builtin;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** States a parameter's PHP type where the Java type does not. */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.PARAMETER)
public @interface Type {
    /** As written in PHP, or empty for none. */
    String value();

    /** False when the method checks the argument itself. */
    boolean checked() default true;
}
