package org.jumbophp.runtime.ext.standard;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Setting;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.OutputBuffer;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** An output handler that adds variables to a page's links, and hidden fields to its forms. */
@Setting(name = "url_rewriter.tags", value = "form=")
@Setting(name = "url_rewriter.hosts", value = "")
public final class UrlRewriter implements OutputBuffer.Handler {
    private static final Pattern TAG = Pattern.compile("<([a-zA-Z:]++)((?:\"[^\">]*+\"|'[^'>]*+'|[^<>])*+)>");
    private static final Pattern ATTRIBUTE =
            Pattern.compile("(?<![a-zA-Z-])([a-zA-Z-]++) *+= *+(?:\"([^\"]*+)\"|'([^']*+)'|([^\\s\"']++))");

    private static final RequestLocal<UrlRewriter> STATE = new RequestLocal<>() {
        @Override
        protected UrlRewriter create(Request request) {
            return new UrlRewriter(request, "url_rewriter.");
        }
    };

    private final Request request;
    private final String settingPrefix;
    private final List<String> pairs = new ArrayList<>();
    private final StringBuilder fields = new StringBuilder();

    /** The start of a tag whose end has not been written yet. */
    private String unfinished = "";

    /** As in PHP, a form that has no action is judged by that of the form before. */
    private String lastAction = "";

    /** Starts an output buffer. The prefix is that of the settings {@code tags} and {@code hosts}. */
    public UrlRewriter(Request request, String settingPrefix) {
        this.settingPrefix = settingPrefix;
        this.request = request;
        request.output.start(new OutputBuffer("URL-Rewriter", this, 0, OutputBuffer.STANDARD));
    }

    @Builtin("output_add_rewrite_var")
    static boolean addVariable(PhpString name, PhpString value) {
        STATE.get().add(name, value);
        return true;
    }

    public void add(PhpString name, PhpString value) {
        pairs.add(UrlEncoding.encodeRaw(name) + "=" + UrlEncoding.encodeRaw(value));
        fields.append("<input type=\"hidden\" name=\"")
                .append(escape(name))
                .append("\" value=\"")
                .append(escape(value))
                .append("\" />");
    }

    public void clear() {
        pairs.clear();
        fields.setLength(0);
    }

    private static PhpString escape(PhpString text) {
        return HtmlEncoding.encodeSpecial(text, HtmlFlags.ENT_QUOTES | HtmlFlags.ENT_SUBSTITUTE, null, false);
    }

    @Builtin("output_reset_rewrite_vars")
    static boolean reset(Request request) {
        UrlRewriter rewriter = STATE.peek(request);
        if (rewriter != null) {
            rewriter.clear();
        }
        return true;
    }

    @Override
    public PhpString handle(PhpString bytes, int mode) {
        String page = unfinished + bytes;
        int open = page.lastIndexOf('<');
        int end = (mode & OutputBuffer.FINAL) == 0 && open > page.lastIndexOf('>') && !pairs.isEmpty()
                ? open
                : page.length();
        unfinished = page.substring(end);
        return PhpString.of(
                pairs.isEmpty()
                        ? page
                        : TAG.matcher(page.substring(0, end))
                                .replaceAll(tag -> Matcher.quoteReplacement(rewrite(tag.group(1), tag.group(2)))));
    }

    private List<String> setting(String name) {
        return List.of(Names.lower(request.core.string(settingPrefix + name)).split(","));
    }

    private String rewrite(String name, String attributes) {
        String prefix = Names.lower(name) + "=";
        List<String> rules = setting("tags");
        boolean addsFields = prefix.equals("form=") && rules.stream().anyMatch(rule -> rule.startsWith(prefix));
        StringBuilder tag = new StringBuilder("<" + name);
        int copied = 0;
        for (Matcher found = ATTRIBUTE.matcher(attributes); found.find(); ) {
            int group = found.group(2) != null ? 2 : found.group(3) != null ? 3 : 4;
            String url = found.group(group);
            lastAction = addsFields && found.group(1).equalsIgnoreCase("action") ? url : lastAction;
            if (rules.contains(prefix + Names.lower(found.group(1))) && !url.startsWith("#") && isOwn(url)) {
                tag.append(attributes, copied, found.start(group)).append(extend(url));
                copied = found.end(group);
            }
        }
        return tag.append(attributes, copied, attributes.length())
                .append('>')
                .append(addsFields && isOwn(lastAction) ? fields : "")
                .toString();
    }

    /** The variables go only to this site, and to the hosts that the setting names. */
    private boolean isOwn(String url) {
        PhpArray parts = UrlParts.of(PhpString.of(url));
        if (parts == null || !List.of("", "http", "https").contains(Names.lower(Convert.toName(parts.get("scheme"))))) {
            return false;
        }
        String host = Names.lower(Convert.toName(parts.get("host")));
        String own = request.executor.globals.variable("_SERVER").get() instanceof PhpArray server
                ? Convert.toName(server.get("HTTP_HOST"))
                : "";
        return host.isEmpty()
                || (request.core.string(settingPrefix + "hosts").isEmpty()
                        ? host.equalsIgnoreCase(own.replaceFirst(":\\d*$", ""))
                        : setting("hosts").contains(host));
    }

    private String extend(String url) {
        int end = (url + "#").indexOf('#');
        String head = url.substring(0, end);
        String separator = request.core.string("arg_separator.output");
        String joint = head.endsWith("?")
                ? ""
                : head.indexOf('?') >= 0
                        ? separator
                        : end == url.length() && head.matches("(\\w+:)?//[^/]*") ? "/?" : "?";
        return head + joint + String.join(separator, pairs) + url.substring(end);
    }
}
