package org.jumbophp.runtime.ext.filter;

import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jumbophp.runtime.ext.standard.IpAddresses;
import org.jumbophp.runtime.ext.standard.UrlParts;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Checks the addresses of hosts, pages, mailboxes and network cards. */
final class Addresses {
    private static final int MAX_DOMAIN = 253;
    private static final int MAX_LABEL = 63;
    private static final int MAX_EMAIL = 254;
    private static final int MAX_LOCAL_PART = 64;
    private static final String PRIVATE = "10.0.0.0/8 172.16.0.0/12 192.168.0.0/16 fc00::/7";
    private static final String RESERVED =
            "0.0.0.0/8 127.0.0.0/8 169.254.0.0/16 240.0.0.0/4 ::/127 ::ffff:0:0/96 fe80::/10";
    private static final String NOT_GLOBAL =
            "100.64.0.0/10 192.0.0.0/24 192.0.2.0/24 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 100::/64 2001::/23 2001:db8::/32 2002::/16";

    private Addresses() {}

    /** Compiles its patterns on first use. */
    private static final class Patterns {
        static final String WORD =
                "(?:[!#$%&'*+/-9=?A-Z^-~MORE-]++|\"(?:[\\x01-\\x08\\x0B\\x0C\\x0E-\\x1F!#-\\[\\]-\\x7FMORE]|\\\\[\\x00-\\x7F])*+\")";
        static final Pattern LOCAL_PART = localPart("");
        static final Pattern UNICODE_LOCAL_PART = localPart("\\pL\\pN");
        static final Pattern USER_INFO = Pattern.compile("(?:[\\w.~!$&'()*+,;=:-]|%\\d\\p{XDigit})*+");
        static final Pattern MAC = Pattern.compile(
                "\\p{XDigit}{2}([:-])(?:\\p{XDigit}{2}\\1){4}\\p{XDigit}{2}|(?:\\p{XDigit}{4}\\.){2}\\p{XDigit}{4}");

        private static Pattern localPart(String more) {
            String word = WORD.replace("MORE", more);
            return Pattern.compile(word + "(?:\\." + word + ")*+");
        }
    }

    static boolean isDomain(String text, boolean isHost) {
        String name = text.endsWith(".") ? text.substring(0, text.length() - 1) : text;
        if (text.isEmpty() || name.length() > MAX_DOMAIN) {
            return text.isEmpty() && !isHost;
        }
        for (String label : name.split("\\.", -1)) {
            boolean isHostLabel = !label.startsWith("-")
                    && !label.endsWith("-")
                    && Sanitizers.keep(PhpString.of(label), true, "-").length() == label.length();
            if (label.isEmpty() || label.length() > MAX_LABEL || (isHost && !isHostLabel)) {
                return false;
            }
        }
        return true;
    }

    static boolean isUrl(Filter filter, PhpString value) {
        PhpArray parts =
                Sanitizers.keep(value, true, Sanitizers.URL_PUNCTUATION).length() == value.length()
                        ? UrlParts.of(value)
                        : null;
        if (parts == null || !(parts.get("scheme") instanceof PhpString scheme)) {
            return false;
        }
        String host = parts.get("host") instanceof PhpString name ? name.toString() : null;
        boolean isWeb =
                scheme.toString().equalsIgnoreCase("http") || scheme.toString().equalsIgnoreCase("https");
        if (host == null
                ? !List.of("mailto", "news", "file").contains(scheme.toString())
                : isWeb && !isDomain(host, true) && !isBracketed(host, "[", 16)) {
            return false;
        }
        return Patterns.USER_INFO
                        .matcher(Convert.toName(parts.get("user")) + ":" + Convert.toName(parts.get("pass")))
                        .matches()
                && (parts.get("path") != null || !filter.has(FilterConstants.FILTER_FLAG_PATH_REQUIRED))
                && (parts.get("query") != null || !filter.has(FilterConstants.FILTER_FLAG_QUERY_REQUIRED));
    }

    private static boolean isBracketed(String text, String opening, int size) {
        return text.regionMatches(true, 0, opening, 0, opening.length())
                && text.endsWith("]")
                && address(text.substring(opening.length(), text.length() - 1)).length() == size;
    }

    static boolean isEmail(PhpString value, boolean allowsUnicode) {
        String text = allowsUnicode ? value.toUtf8() : value.toString();
        int sign = text.lastIndexOf('@');
        if (sign < 0
                || sign > MAX_LOCAL_PART
                || text.length() > MAX_EMAIL
                || !(allowsUnicode ? Patterns.UNICODE_LOCAL_PART : Patterns.LOCAL_PART)
                        .matcher(text.substring(0, sign))
                        .matches()) {
            return false;
        }
        String domain = text.substring(sign + 1);
        int top = domain.lastIndexOf('.') + 1;
        return isBracketed(domain, "[", 4)
                || isBracketed(domain, "[IPv6:", 16)
                || (top > 0
                        && top < domain.length()
                        && Character.isLetter(domain.charAt(top))
                        && isDomain(PhpString.ofUtf8(domain).toString(), true));
    }

    private static PhpString address(String text) {
        return Objects.requireNonNullElse(IpAddresses.toBytes(text), PhpString.EMPTY);
    }

    static boolean isIp(Filter filter, String text) {
        PhpString address = address(text);
        boolean isVersion4 = address.length() == 4;
        if (address.isEmpty()
                || (filter.has(FilterConstants.FILTER_FLAG_IPV4) != filter.has(FilterConstants.FILTER_FLAG_IPV6)
                        && filter.has(FilterConstants.FILTER_FLAG_IPV4) != isVersion4)) {
            return false;
        }
        int global = FilterConstants.FILTER_FLAG_GLOBAL_RANGE;
        return !(filter.has(FilterConstants.FILTER_FLAG_NO_PRIV_RANGE | global) && isIn(address, PRIVATE))
                && !(filter.has(FilterConstants.FILTER_FLAG_NO_RES_RANGE | global) && isIn(address, RESERVED))
                && !(filter.has(global) && isIn(address, NOT_GLOBAL));
    }

    private static boolean isIn(PhpString address, String networks) {
        for (String network : networks.split(" ", -1)) {
            int slash = network.indexOf('/');
            PhpString base = address(network.substring(0, slash));
            int differing = new BigInteger(1, base.toByteArray())
                    .xor(new BigInteger(1, address.toByteArray()))
                    .bitLength();
            if (base.length() == address.length()
                    && differing <= 8 * base.length() - Integer.parseInt(network.substring(slash + 1))) {
                return true;
            }
        }
        return false;
    }

    static boolean isMac(String text, int separator) {
        return Patterns.MAC.matcher(text).matches()
                && (separator == 0 || text.charAt(text.length() == 14 ? 4 : 2) == separator);
    }
}
