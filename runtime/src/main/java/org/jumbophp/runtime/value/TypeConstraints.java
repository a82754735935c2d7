package org.jumbophp.runtime.value;

public final class TypeConstraints {
    Object coerce(Object value) {
        return value;
    }
}
