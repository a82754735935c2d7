package org.jumbophp.runtime.ext.pcre;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Setting;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.value.PhpString;

/** A request's last error, limits and matchers. */
final class PcreState {
    static final RequestLocal<PcreState> CURRENT = new RequestLocal<>() {
        @Override
        protected PcreState create(Request request) {
            return new PcreState(request);
        }
    };

    int lastError;
    long maxSteps;
    long maxDepth;
    /** The last subject found to be UTF-8, so that a lexer's many calls check it once. */
    @Nullable
    PhpString validSubject;

    private final Request request;
    private final Map<PhpString, PatternMatcher> matchers = new HashMap<>();
    private boolean knowsLimits;

    private PcreState(Request request) {
        this.request = request;
    }

    @Setting(name = "pcre.backtrack_limit", value = "1000000")
    @Setting(name = "pcre.recursion_limit", value = "100000")
    @Setting(name = "pcre.jit", value = "1")
    static boolean onLimitChange(Request request, @Nullable String value) {
        PcreState state = CURRENT.peek(request);
        if (state != null) {
            state.knowsLimits = false;
        }
        return true;
    }

    /** Warns, sets the error and gives null for a malformed pattern. */
    static @Nullable PatternMatcher matcher(Request request, PhpString source) {
        PcreState state = CURRENT.get(request);
        PatternMatcher matcher = state.matchers.get(source);
        if (!state.knowsLimits) {
            state.readLimits();
        }
        return matcher != null && !matcher.isBusy() ? matcher : state.newMatcher(source);
    }

    private void readLimits() {
        maxSteps = request.core.number("pcre.backtrack_limit") & 0xFFFF_FFFFL;
        maxDepth = request.core.flag("pcre.jit")
                ? Long.MAX_VALUE
                : request.core.number("pcre.recursion_limit") & 0xFFFF_FFFFL;
        knowsLimits = true;
    }

    private @Nullable PatternMatcher newMatcher(PhpString source) {
        DelimitedPattern pattern = DelimitedPattern.of(source);
        if (pattern == null) {
            lastError = PcreConstants.PREG_INTERNAL_ERROR;
            return null;
        } else if (matchers.size() >= DelimitedPattern.CACHE_SIZE) {
            matchers.clear();
        }
        PatternMatcher matcher = new PatternMatcher(this, pattern);
        matchers.put(source.freeze(), matcher);
        return matcher;
    }
}
