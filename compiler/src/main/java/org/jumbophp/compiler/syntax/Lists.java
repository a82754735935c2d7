package org.jumbophp.compiler.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lists for the grammar's actions, which grow in place. */
final class Lists {
    private Lists() {}

    static <T extends @Nullable Object> List<T> none() {
        return new ArrayList<>();
    }

    static <T extends @Nullable Object> List<T> one(T item) {
        return add(new ArrayList<>(), item);
    }

    static <T extends @Nullable Object> List<T> add(List<T> list, T item) {
        list.add(item);
        return list;
    }
}
