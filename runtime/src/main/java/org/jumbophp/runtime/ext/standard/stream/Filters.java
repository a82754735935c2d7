package org.jumbophp.runtime.ext.standard.stream;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.ResourceType;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.standard.file.DirectoryFunctions;
import org.jumbophp.runtime.ext.standard.filter.StandardFilters;
import org.jumbophp.runtime.ext.standard.filter.UserFilter;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpResource;

/** Makes filters by name, and has the functions that attach them to streams. */
public final class Filters {
    @Constant
    static final long STREAM_FILTER_READ = 1;

    @Constant
    static final long STREAM_FILTER_WRITE = 2;

    @Constant
    static final long STREAM_FILTER_ALL = 3;

    private static final List<String> BUILT_IN =
            List.of("string.rot13", "string.toupper", "string.tolower", "convert.*", "consumed", "dechunk");

    private static final Map<String, Family> FAMILIES = loadFamilies();

    /** What a script holds to remove a filter again. */
    @ResourceType("stream filter")
    static final class Handle extends PhpResource {
        private final StreamFilter filter;

        Handle(StreamFilter filter) {
            this.filter = filter;
        }

        @Override
        protected String openTypeName() {
            return "stream filter";
        }

        @Override
        protected void onClose() {}
    }

    /** The filters of another extension, found as a service. */
    public interface Family {
        /** A name, or a prefix that ends with {@code .*}. */
        String pattern();

        /** Null when the name or the parameters are not valid. Absent parameters are Reference.UNDEFINED. */
        @Nullable
        StreamFilter create(String name, @Nullable Object parameters);
    }

    private Filters() {}

    private static Map<String, Family> loadFamilies() {
        Map<String, Family> families = new LinkedHashMap<>();
        for (Family family : ServiceLoader.load(Family.class, Filters.class.getClassLoader())) {
            families.put(family.pattern(), family);
        }
        return families;
    }

    static boolean readsIn(String mode) {
        return mode.contains("r") || mode.contains("+");
    }

    static boolean writesIn(String mode) {
        return mode.contains("w") || mode.contains("a") || mode.contains("+");
    }

    /** Warns and returns null when there is no such filter. */
    static @Nullable StreamFilter create(String name, @Nullable Object parameters) {
        Map<String, Family> families = FAMILIES;
        String pattern = name;
        int end = name.length();
        while (end >= 0) {
            String className = FileGlobals.get().userFilters.get(pattern);
            if (className != null || families.containsKey(pattern) || BUILT_IN.contains(pattern)) {
                StreamFilter filter = className != null
                        ? UserFilter.create(name, className, parameters)
                        : families.containsKey(pattern)
                                ? families.get(pattern).create(name, parameters)
                                : StandardFilters.create(name, parameters);
                if (filter != null) {
                    return filter;
                }
                break;
            }
            end = name.lastIndexOf('.', end - 1);
            pattern = name.substring(0, end + 1) + "*";
        }
        Errors.builtinWarning("Unable to create or locate filter \"" + name + "\"");
        return null;
    }

    private static List<String> names() {
        List<String> names = new ArrayList<>(FAMILIES.keySet());
        names.addAll(BUILT_IN);
        names.addAll(FileGlobals.get().userFilters.keySet());
        return names;
    }

    @Builtin("stream_get_filters")
    static PhpArray list() {
        return DirectoryFunctions.toList(names());
    }

    @Builtin("stream_filter_register")
    static boolean register(String filterName, @Named("class") String className) {
        if (filterName.isEmpty() || className.isEmpty()) {
            throw Errors.argumentError(filterName.isEmpty() ? 1 : 2, "must be a non-empty string");
        }
        return !names().contains(filterName) && FileGlobals.get().userFilters.put(filterName, className) == null;
    }

    @Builtin("stream_filter_append")
    static @Nullable PhpResource append(
            Stream stream, String filterName, @Default("0") long mode, @Default("?") @Nullable Object params) {
        return attach(stream, filterName, mode, params, true);
    }

    @Builtin("stream_filter_prepend")
    static @Nullable PhpResource prepend(
            Stream stream, String filterName, @Default("0") long mode, @Default("?") @Nullable Object params) {
        return attach(stream, filterName, mode, params, false);
    }

    private static @Nullable PhpResource attach(
            Stream stream, String name, long mode, @Nullable Object parameters, boolean appends) {
        long directions = (mode & STREAM_FILTER_ALL) != 0
                ? mode
                : (readsIn(stream.mode) ? STREAM_FILTER_READ : 0) | (writesIn(stream.mode) ? STREAM_FILTER_WRITE : 0);
        StreamFilter filter = null;
        for (long direction = STREAM_FILTER_READ; direction <= STREAM_FILTER_WRITE; direction++) {
            if ((directions & direction) != 0) {
                FilterChain chain = direction == STREAM_FILTER_READ ? stream.readFilters : stream.writeFilters;
                filter = create(name, parameters);
                if (filter == null || (appends && !chain.append(filter))) {
                    return null;
                }
                if (!appends) {
                    chain.prepend(filter);
                }
            }
        }
        return filter == null ? null : new Handle(filter);
    }

    @Builtin("stream_filter_remove")
    static boolean remove(Handle streamFilter) {
        FilterChain chain = streamFilter.filter.chain();
        if (chain == null) {
            throw Errors.typeError("stream_filter_remove(): supplied resource is not a valid stream filter resource");
        }
        if (!chain.drain(streamFilter.filter)) {
            Errors.builtinWarning("Unable to flush filter, not removing");
            return false;
        }
        streamFilter.close();
        chain.remove(streamFilter.filter);
        return true;
    }
}
