package org.jumbophp.runtime.xml;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What HTML 4 says of its elements. */
final class HtmlRules {
    static final Set<String> VOID = words("area base basefont br col embed frame hr img input isindex link meta param");
    static final Set<String> RAW_TEXT = words("script style iframe noembed noframes xmp plaintext");
    static final Set<String> HEAD_CONTENT = words("script style meta link title base");
    static final Set<String> BOOLEAN_ATTRIBUTES = words(
            "checked compact declare defer disabled ismap multiple nohref noresize noshade nowrap readonly selected");
    /** The elements that formatted output puts on lines of their own. */
    static final Set<String> BLOCKS = words(
            "address area base blockquote body caption center col colgroup dd dir div dl dt fieldset form frame frameset h1 h2 h3 h4 h5 h6 head hr html isindex legend li link menu meta noframes noscript ol optgroup option p param pre style table tbody td tfoot th thead title tr ul");

    private static final String CELLS = "td th tr tbody tfoot";
    private static final Map<String, Set<String>> ENDED_BY = new HashMap<>();
    private static final List<String> BY_STRENGTH = List.of("div", "td", "tr", "tbody", "table", "head", "html");

    static {
        end(
                "p",
                "address blockquote body caption center col colgroup dd dir div dl dt fieldset form frameset h1 h2 h3 h4 h5 h6 head hr li menu ol p pre table title ul xmp "
                        + CELLS);
        end("h1 h2 h3 h4 h5 h6", "fieldset form li p table");
        end("a", "a fieldset table td th");
        end("b i u", "center p td th");
        end("big s small strike tt", "p");
        end("font", "center td th");
        end("span", "td th");
        end("address", "dd dl dt form li ul");
        end("pre", "dd dl dt fieldset form li table ul");
        end("dd", "dt");
        end("dt", "dd dl");
        end("dl", "form li");
        end("li", "li");
        end("ol ul", "form");
        end("form", "form");
        end("legend", "fieldset");
        end("option", "optgroup option");
        end("caption", "col colgroup tbody tfoot thead tr");
        end("colgroup", "colgroup tbody tfoot thead tr");
        end("td th", CELLS);
        end("tr", "tbody tfoot tr");
        end("thead tbody tfoot", "tbody tfoot");
    }

    private HtmlRules() {}

    private static Set<String> words(String text) {
        return Set.of(text.split(" ", -1));
    }

    private static void end(String elements, String enders) {
        for (String element : words(elements)) {
            ENDED_BY.put(element, words(enders));
        }
    }

    /** Whether a start tag ends the open element. */
    static boolean ends(String tag, String open) {
        if (open.equals("head")) {
            return !HEAD_CONTENT.contains(tag)
                    && !tag.equals("noscript")
                    && !tag.equals("head")
                    && !tag.equals("template");
        }
        return ENDED_BY.getOrDefault(open, Set.of()).contains(tag);
    }

    /** An end tag closes only the elements inside it that are no stronger than its own. */
    static int strength(String tag) {
        return BY_STRENGTH.indexOf(
                switch (tag) {
                    case "th" -> "td";
                    case "thead", "tfoot" -> "tbody";
                    case "body" -> "head";
                    default -> tag;
                });
    }
}
