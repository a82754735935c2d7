package org.jumbophp.processor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** One of the runtime's annotations on an element. It shows only the values that are written out. */
record Mark(Map<String, Object> values) {
    private static final String PACKAGE = "org.jumbophp.runtime.builtin.";

    static @Nullable Mark find(Element element, String name) {
        for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
            if (mirror.getAnnotationType().toString().equals(PACKAGE + name)) {
                return of(mirror);
            }
        }
        return null;
    }

    static boolean isOn(Element element, String name) {
        return find(element, name) != null;
    }

    /** Each use of a repeatable annotation. */
    static List<Mark> findAll(Element element, String name, String container) {
        Mark single = find(element, name);
        Mark several = find(element, container);
        if (several != null) {
            return several.list("value").stream()
                    .map(value -> of((AnnotationMirror) value))
                    .toList();
        }
        return single == null ? List.of() : List.of(single);
    }

    private static Mark of(AnnotationMirror mirror) {
        Map<String, Object> values = new HashMap<>();
        mirror.getElementValues()
                .forEach((key, value) -> values.put(key.getSimpleName().toString(), value.getValue()));
        return new Mark(values);
    }

    boolean has(String name) {
        return values.containsKey(name);
    }

    String text(String name) {
        return values.getOrDefault(name, "").toString();
    }

    boolean flag(String name, boolean otherwise) {
        return values.get(name) instanceof Boolean flag ? flag : otherwise;
    }

    int number(String name, int otherwise) {
        return values.get(name) instanceof Integer number ? number : otherwise;
    }

    List<String> texts(String name) {
        return list(name).stream().map(Object::toString).toList();
    }

    private List<Object> list(String name) {
        List<Object> items = new ArrayList<>();
        if (values.get(name) instanceof List<?> list) {
            list.forEach(item -> items.add(((AnnotationValue) item).getValue()));
        }
        return items;
    }
}
