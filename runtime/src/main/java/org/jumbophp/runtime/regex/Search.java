package org.jumbophp.runtime.regex;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Finds the matches of one pattern in a subject. It can be used again, by one thread at a time. */
public final class Search extends Machine {
    private static final int ATTEMPT_WORK = 16;
    private static final int KEPT_STACK = ENTRY << 10;

    private @Nullable Engine countingEngine;

    private boolean matched;
    // Copied from the pattern, since a short search spends much of its time following pointers.
    private final StartFinder starts;
    private final boolean isAnchored;
    private final int options;

    public Search(Regex regex) {
        super(regex);
        starts = regex.starts;
        isAnchored = starts.isAnchored;
        options = regex.options;
    }

    /** Limits each attempt's backtracking. Any depth below the largest makes matching slower. */
    public void setLimits(long steps, long depth) {
        maxSteps = steps;
        countingEngine = depth == Long.MAX_VALUE ? null : new Interpreter(depth);
    }

    /** Sets the subject, which must be valid UTF-8 if the pattern is for that. */
    public void reset(byte[] bytes, int length) {
        subject = bytes;
        end = length;
    }

    /** Lets go of the subject and of a large stack. */
    public void release() {
        subject = NO_SUBJECT;
        if (stack.length > KEPT_STACK) {
            stack = new int[KEPT_STACK];
        }
    }

    /**
     * Finds the first match from a position on.
     *
     * @throws MatchLimitException if that takes too much work
     */
    public boolean find(int from) {
        return search(from, isAnchored, (options & RegexOptions.NOT_EMPTY_AT_START) != 0);
    }

    /** Finds a match that starts at a position, if it may be an empty one or is not. */
    public boolean matchAt(int at, boolean mayBeEmpty) {
        return search(at, true, !mayBeEmpty);
    }

    /** Finds the match after the last one, as Perl's {@code /g} does. */
    public boolean findNext() {
        int from = registers[1];
        if (from != registers[0]) {
            return find(from);
        }
        return matchAt(from, false) || (from < end && find(nextCharacter(from)));
    }

    private boolean search(int from, boolean onlyThere, boolean bansEmpty) {
        lastMark = -1;
        matched = false;
        int last = end - starts.minLength;
        if (from > last || (onlyThere && from < end && !starts.mayStartAt(subject, from, end))) {
            return false;
        }
        int at = onlyThere ? from : starts.next(subject, from, end);
        return at <= last && searchFrom(at, onlyThere ? at : last, from, bansEmpty);
    }

    private boolean searchFrom(int at, int last, int from, boolean bansEmpty) {
        if (regex.hasOptionalRegisters) {
            Arrays.fill(registers, -1);
        }
        searchStart = from;
        emptyBan = (options & RegexOptions.NOT_EMPTY) != 0 ? end : bansEmpty ? from : -1;
        top = 0;
        skipTo = 0;
        matched = scan(at, last);
        if (matched && (registers[0] > registers[1] || registers[0] < from)) {
            throw new MatchLimitException(MatchLimitException.Limit.BOUNDS);
        }
        return matched;
    }

    private boolean scan(int first, int last) {
        lastStart = -1;
        int at = first;
        do {
            if (at > lastStart) {
                lastStart = Math.min(starts.safeUntil(subject, at, end), last);
                if (lastStart < 0) {
                    return false;
                }
            }
            if (attempt(at)) {
                return true;
            } else if (at == last) {
                return false;
            }
            at = Math.max(starts.afterFailure(subject, at, end), skipTo);
            at = at > last ? at : starts.next(subject, at, end);
        } while (at <= last);
        return false;
    }

    private boolean attempt(int at) {
        begin(at);
        Engine engine = countingEngine != null ? countingEngine : regex.engine();
        boolean matches = engine.attempt(this, at);
        if (engine == Interpreter.INSTANCE) {
            regex.addWork(ATTEMPT_WORK
                    + (matches ? registers[1] - at : 0)
                    + (int) Math.min(maxSteps - stepsLeft, Short.MAX_VALUE));
        }
        return matches;
    }

    /** Where a group of the last match starts, or -1 if it took no part. */
    public int start(int group) {
        return registers[2 * group];
    }

    public int end(int group) {
        return registers[2 * group + 1];
    }

    /** One more than the number of the last group that took part. */
    public int groupsUsed() {
        int group = regex.groupCount;
        while (registers[2 * group + 1] < 0) {
            group--;
        }
        return group + 1;
    }

    /** The last mark on the path of the match, or the last one passed if the search failed. */
    public @Nullable String mark() {
        int index = matched ? registers[markRegister] : lastMark;
        return index < 0 ? null : code[index].name;
    }
}
