package org.jumbophp.runtime.ext.pcre;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Setting;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.ShortStrings;

/** A request's last error, limits and matchers. */
final class PcreState {
    private static final int RECENT = 256;

    static final RequestLocal<PcreState> CURRENT = new RequestLocal<>() {
        @Override
        protected PcreState create(Request request) {
            return new PcreState(request);
        }
    };

    int lastError;
    final ShortStrings captures = new ShortStrings();
    private long maxSteps;
    private long maxDepth;

    private final Request request;
    private final Map<PhpString, PatternMatcher> matchers = new HashMap<>();
    /** By a few bits of the pattern's hash, so that a literal is found by one comparison. */
    private final @Nullable PatternMatcher[] recent = new PatternMatcher[RECENT];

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
            Arrays.fill(state.recent, null);
        }
        return true;
    }

    /** Warns, sets the error and gives null for a malformed pattern. */
    static @Nullable PatternMatcher matcher(Request request, PhpString source) {
        PcreState state = CURRENT.get(request);
        PatternMatcher matcher = state.recent[source.hashCode() & (RECENT - 1)];
        return matcher != null && matcher.source.contentEquals(source) && !matcher.isBusy()
                ? matcher
                : state.find(source);
    }

    private @Nullable PatternMatcher find(PhpString source) {
        PatternMatcher known = matchers.get(source);
        PatternMatcher matcher = known != null && !known.isBusy() ? known : newMatcher(source);
        if (matcher != null) {
            if (!knowsLimits) {
                readLimits();
            }
            matcher.search.setLimits(maxSteps, maxDepth);
            matcher.source = source.freeze();
            recent[source.hashCode() & (RECENT - 1)] = matcher;
        }
        return matcher;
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
