package org.jumbophp.runtime.ext.mbstring;

import org.jumbophp.runtime.regex.MatchLimitException;
import org.jumbophp.runtime.regex.Regex;
import org.jumbophp.runtime.regex.Search;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** A text that an {@code mb_ereg} pattern is run on. Matching sees UTF-8, and callers see the text's own encoding. */
final class RegexSubject {
    private final Encoding encoding;
    private final PhpString original;
    final PhpString text;
    final Regex regex;
    final Search search;
    boolean failed;

    RegexSubject(Regex regex, PhpString original, Encoding encoding) {
        this.regex = regex;
        this.original = original;
        this.encoding = encoding;
        text = Encodings.UTF_8.convertFrom(encoding, original).freeze();
        search = new Search(regex);
        search.reset(text.bytes(), text.length());
        long limit = MbState.CURRENT.get().settings.number("mbstring.regex_retry_limit");
        search.setLimits(limit > 0 ? limit : Long.MAX_VALUE, Long.MAX_VALUE);
    }

    boolean find(int from, boolean isAnchored) {
        try {
            return from <= text.length() && (isAnchored ? search.matchAt(from, true) : search.find(from));
        } catch (MatchLimitException exceeded) {
            failed = true;
            return false;
        }
    }

    PhpString slice(int from, int to) {
        return encoding.convertFrom(Encodings.UTF_8, text.substring(from, to));
    }

    int toOriginal(int position) {
        return encoding == Encodings.UTF_8 ? position : slice(0, position).length();
    }

    int fromOriginal(int position) {
        return encoding == Encodings.UTF_8
                ? position
                : Encodings.UTF_8
                        .convertFrom(encoding, original.substring(0, position))
                        .length();
    }

    /** Empty for a group that took no part. */
    PhpString group(int group) {
        return search.end(group) < 0 ? PhpString.EMPTY : slice(search.start(group), search.end(group));
    }

    /** The last group with a name that took part, or else the last with it, or -1. */
    int named(String name) {
        int found = -1;
        for (int group = 1; group <= regex.groupCount(); group++) {
            if (name.equals(regex.groupName(group)) && (found < 0 || search.end(group) >= 0)) {
                found = group;
            }
        }
        return found;
    }

    /** Each group by number, then by name. One that is absent, or is shorter than the least length, is false. */
    PhpArray groups(int leastLength) {
        PhpArray groups = new PhpArray();
        for (int group = 0; group <= regex.groupCount(); group++) {
            groups.append((search.end(group) < 0 ? -1 : group(group).length()) < leastLength ? false : group(group));
        }
        for (int group = 1; group <= regex.groupCount(); group++) {
            String name = regex.groupName(group);
            if (name != null) {
                groups.put(name, group(named(name)).isEmpty() ? false : group(named(name)));
            }
        }
        return groups;
    }
}
