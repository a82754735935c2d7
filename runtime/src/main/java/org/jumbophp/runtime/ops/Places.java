package org.jumbophp.runtime.ops;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.Place;
import org.jumbophp.runtime.value.Reference;

/** What compiled code does with the places in a chain of writes, such as {@code $a[1]->b[2] = 3}. */
public final class Places {
    private Places() {}

    /** A place for a Place or a Reference. It borrows the reference. */
    public static Place of(@Nullable Object holder) {
        return holder instanceof Place place ? place : ElementWrites.lend(holder);
    }

    /** The value of a link in a chain, borrowed. */
    public static @Nullable Object value(@Nullable Object link) {
        return link instanceof Place place ? place.get() : Reference.unwrap(link);
    }

    /** The next container of a chain of element writes: an array made writable, or else the place itself. */
    public static Object container(Place place) {
        return place.get() instanceof PhpArray ? place.writableArray() : place;
    }

    public static Reference reference(Place place) {
        return Counts.retain(place.reference());
    }

    /** Makes a call's result a reference, after a notice if it is not one. The count moves to the result. */
    public static Reference demandReference(@Nullable Object owned, String notice) {
        noticeUnlessReference(owned, notice);
        return Reference.make(owned);
    }

    public static void noticeUnlessReference(@Nullable Object raw, String notice) {
        if (!(raw instanceof Reference)) {
            Errors.notice(notice);
        }
    }
}
