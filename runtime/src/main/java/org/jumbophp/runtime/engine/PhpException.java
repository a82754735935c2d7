package org.jumbophp.runtime.engine;

import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Counts;

/** A PHP Throwable in flight. It holds a count on the object, so Java code that swallows one calls {@link #discard()}. */
public final class PhpException extends Unwind {
    private static final long serialVersionUID = 1L;

    public final transient PhpObject object;

    public PhpException(PhpObject object) {
        this.object = object;
        object.retain();
    }

    public void discard() {
        Counts.release(object);
    }

    /** Makes an exception that this one replaces the last of its chain of previous ones. */
    public PhpException replacing(PhpException earlier) {
        Throwables.appendPrevious(object, earlier.object);
        Counts.drop(earlier.object);
        return this;
    }

    @Override
    public boolean runsFinally() {
        return true;
    }

    @Override
    public String getMessage() {
        return object.phpClass.displayName();
    }
}
