package org.jumbophp.runtime.object;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Code;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.Reference;

/** Calls {@code __get}, {@code __set}, {@code __isset} and {@code __unset}, none of which reenters for one name. */
final class MagicProperties {
    static final int IN_GET = 1;
    static final int IN_SET = 2;
    static final int IN_ISSET = 4;
    static final int IN_UNSET = 8;

    private MagicProperties() {}

    /** Whether an access surely goes to a magic method, so that the other rules need not be tried. */
    static boolean applies(PhpObject object, Member member, @Nullable PhpFunction method, int guard) {
        ObjectExtras extras = object.extras;
        return method != null
                && member.absent()
                && (extras == null
                        || (extras.dynamicProperties == null
                                && extras.laziness == null
                                && (extras.guards(member.selector().name()) & guard) == 0));
    }

    /** The value is for {@code __set} alone. The caller gets a count on the result, which may be a Reference. */
    static @Nullable Object call(
            Frame top, PhpObject object, PhpFunction method, int guard, Selector name, @Nullable Object value) {
        ObjectExtras extras = object.extras();
        extras.setGuards(name.name(), extras.guards(name.name()) | guard);
        object.retain();
        try {
            Code code = method.code();
            return guard == IN_SET
                    ? code.call2(top, object, name.key(), Counts.retain(Reference.unwrap(value)))
                    : code.call1(top, object, name.key());
        } finally {
            extras.setGuards(name.name(), extras.guards(name.name()) & ~guard);
            Counts.releaseTemporary(object);
        }
    }
}
