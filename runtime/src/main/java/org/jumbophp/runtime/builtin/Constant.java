package org.jumbophp.runtime.builtin;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Exports a static field, a computed value, or every static final field of a class that is not private. */
@Retention(RetentionPolicy.SOURCE)
@Target({ElementType.FIELD, ElementType.METHOD, ElementType.TYPE})
public @interface Constant {
    /** The default is the Java name. */
    String value() default "";

    /** The version that deprecated it, then optionally a comma and advice. */
    String deprecated() default "";
}
