package org.jumbophp.runtime.builtin;

import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Declares an ini entry. A static method that carries it vets each change of the value. */
@Retention(RetentionPolicy.SOURCE)
@Target({ElementType.TYPE, ElementType.METHOD})
@Repeatable(Settings.class)
public @interface Setting {
    int USER = 1;
    int PER_DIRECTORY = 2;
    int SYSTEM = 4;
    int ALL = USER | PER_DIRECTORY | SYSTEM;

    String name();

    /** The default value. An entry with none is null. */
    String value() default "";

    int access() default ALL;
}
