package org.jumbophp.runtime.ext.standard;

import java.nio.ByteBuffer;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.PhpString;

/** Internet addresses as text and as bytes. Nothing here asks a name server. */
public final class IpAddresses {
    private IpAddresses() {}

    @Builtin(value = "ip2long", returns = "int|false")
    static @Nullable Long toNumber(@NoNulBytes String ip) {
        long number = parseVersion4(ip);
        return number < 0 ? null : number;
    }

    @Builtin("long2ip")
    static String fromNumber(long ip) {
        return (ip >> 24 & 255) + "." + (ip >> 16 & 255) + "." + (ip >> 8 & 255) + "." + (ip & 255);
    }

    @Builtin(value = "inet_pton", returns = "string|false")
    public static @Nullable PhpString toBytes(@NoNulBytes String ip) {
        if (ip.indexOf(':') < 0) {
            long number = parseVersion4(ip);
            return number < 0
                    ? null
                    : PhpString.wrap(ByteBuffer.allocate(4).putInt((int) number).array());
        }
        int gap = ip.indexOf("::");
        ByteBuilder head = new ByteBuilder();
        ByteBuilder tail = new ByteBuilder();
        boolean valid = gap < 0
                ? readGroups(ip, head, true) && head.length() == 16
                : readGroups(ip.substring(0, gap), head, false)
                        && readGroups(ip.substring(gap + 2), tail, true)
                        && head.length() + tail.length() < 16;
        return valid
                ? head.repeat(0, 16L - head.length() - tail.length())
                        .append(tail.finish())
                        .finish()
                : null;
    }

    private static boolean readGroups(String text, ByteBuilder out, boolean mayEndInVersion4) {
        String[] groups = text.isEmpty() ? new String[0] : text.split(":", -1);
        for (int i = 0; i < groups.length; i++) {
            String group = groups[i];
            if (mayEndInVersion4 && i == groups.length - 1 && parseVersion4(group) >= 0) {
                out.append(toBytes(group));
            } else if (!group.isEmpty() && group.length() <= 4 && group.chars().allMatch(Ascii::isHexDigit)) {
                out.append(Integer.parseInt(group, 16) >> 8).append(Integer.parseInt(group, 16));
            } else {
                return false;
            }
        }
        return true;
    }

    /** The address as a number, or -1. */
    private static long parseVersion4(String text) {
        long number = 0;
        int at = 0;
        for (int part = 0; part < 4; part++) {
            int start = at;
            int value = 0;
            for (; at < text.length() && at < start + 3 && Ascii.isDigit(text.charAt(at)); at++) {
                value = value * 10 + text.charAt(at) - '0';
            }
            if (at == start
                    || value > 255
                    || (at > start + 1 && text.charAt(start) == '0')
                    || (part < 3 ? !text.startsWith(".", at) : at < text.length())) {
                return -1;
            }
            at++;
            number = number << 8 | value;
        }
        return number;
    }

    @Builtin(value = "inet_ntop", returns = "string|false")
    public static @Nullable String fromBytes(PhpString ip) {
        ByteBuffer bytes = ByteBuffer.wrap(ip.bytes());
        if (ip.length() != 16) {
            return ip.length() == 4 ? fromNumber(bytes.getInt()) : null;
        }
        int gap = -1;
        int gapLength = 1;
        int run = 0;
        for (int group = 0; group < 8; group++) {
            run = bytes.getChar(2 * group) == 0 ? run + 1 : 0;
            if (run > gapLength) {
                gapLength = run;
                gap = group + 1 - run;
            }
        }
        if (gap == 0 && (gapLength == 6 || (gapLength == 5 && bytes.getChar(10) == 0xFFFF))) {
            return (gapLength == 6 ? "::" : "::ffff:") + fromNumber(bytes.getInt(12));
        }
        return gap < 0 ? groups(bytes, 0, 8) : groups(bytes, 0, gap) + "::" + groups(bytes, gap + gapLength, 8);
    }

    private static String groups(ByteBuffer bytes, int from, int to) {
        StringJoiner text = new StringJoiner(":");
        for (int group = from; group < to; group++) {
            text.add(Integer.toHexString(bytes.getChar(2 * group)));
        }
        return text.toString();
    }
}
