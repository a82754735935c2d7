package org.jumbophp.runtime.xml;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.value.Utf8;

/** Holds a document's bytes as UTF-8 while they come in pieces, and reads its smallest parts. */
class XmlScanner {
    static final int END = -1;
    private static final int CONTEXT = 80;

    /** Ends a step: for want of input, or after a fatal error. */
    static final class Stop extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Stop() {
            super(null, null, false, false);
        }
    }

    final XmlDocument document;
    final XmlHost host;
    int options;
    byte[] buffer = new byte[0];
    int at;
    int end;
    /** How many bytes have left the front of the buffer. */
    long dropped;

    boolean isComplete;

    @Nullable
    XmlError fatalError;

    private @Nullable CharsetDecoder decoder;
    private boolean knowsEncoding;
    private byte[] held = new byte[0];
    private boolean afterReturn;
    private int line = 1;
    private int countedUntil;

    XmlScanner(XmlDocument document, XmlHost host, int options) {
        this.document = document;
        this.host = host;
        this.options = options;
    }

    final boolean has(int option) {
        return (options & option) != 0;
    }

    /** Overrides what the document says of its encoding. */
    public final void useEncoding(Charset charset) {
        decoder = charset.equals(StandardCharsets.UTF_8)
                ? null
                : charset.newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE);
        knowsEncoding = true;
    }

    public final void feed(String piece, boolean isLast) {
        byte[] bytes = (held.length == 0 ? piece : new String(held, StandardCharsets.ISO_8859_1) + piece)
                .getBytes(StandardCharsets.ISO_8859_1);
        isComplete = isLast;
        held = new byte[0];
        if (!knowsEncoding
                && !detectEncoding(
                        new String(bytes, 0, Math.min(bytes.length, 4 * CONTEXT), StandardCharsets.ISO_8859_1))) {
            held = bytes;
            return;
        } else if (decoder != null) {
            ByteBuffer input = ByteBuffer.wrap(bytes);
            CharBuffer text = CharBuffer.allocate(bytes.length + 2);
            decoder.decode(input, text, false);
            held = Arrays.copyOfRange(bytes, input.position(), bytes.length);
            bytes = text.flip().toString().getBytes(StandardCharsets.UTF_8);
        }
        makeRoom(bytes.length);
        for (byte c : bytes) {
            if (c != '\n' || !afterReturn) {
                buffer[end++] = c == '\r' ? (byte) '\n' : c;
            }
            afterReturn = c == '\r';
        }
    }

    private void makeRoom(int count) {
        if (buffer.length - end < count) {
            line();
            int from = Math.max(0, at - CONTEXT);
            buffer = Arrays.copyOfRange(buffer, from, from + 2 * (end - from) + count);
            dropped += from;
            at -= from;
            end -= from;
            countedUntil -= from;
        }
    }

    /** False when more of the start is needed to tell. */
    private boolean detectEncoding(String start) {
        int close = start.indexOf('>');
        if (close < 0 && !isComplete && start.length() < 4 * CONTEXT) {
            return false;
        }
        String name = "UTF-8";
        int named = start.startsWith("<?xml") ? start.indexOf("encoding") : -1;
        if (start.startsWith("\u00FF\u00FE") || start.startsWith("<\0?\0")) {
            name = "UTF-16LE";
        } else if (start.startsWith("\u00FE\u00FF") || start.startsWith("\0<\0?")) {
            name = "UTF-16BE";
        } else if (named > 0 && named < close) {
            StringTokenizer words = new StringTokenizer(start.substring(named + "encoding".length()), " \t\r\n='\"");
            name = words.nextToken().toUpperCase(Locale.ROOT).replace("UTF-16", "UTF-8");
        }
        useEncoding(Objects.requireNonNullElse(XmlNames.charset(name), StandardCharsets.UTF_8));
        return true;
    }

    public final int line() {
        for (; countedUntil < at; countedUntil++) {
            line += buffer[countedUntil] == '\n' ? 1 : 0;
        }
        for (; countedUntil > at; countedUntil--) {
            line -= buffer[countedUntil - 1] == '\n' ? 1 : 0;
        }
        return line;
    }

    public final int column() {
        int start = at;
        while (start > 0 && buffer[start - 1] != '\n') {
            start--;
        }
        return at - start + 1;
    }

    public final long offset() {
        return dropped + at;
    }

    /** The error that ended the parse, or that it recovered from. */
    public final @Nullable XmlError fatalError() {
        return fatalError;
    }

    final void report(int level, int code, String message) {
        int start = at - Math.min(column() - 1, CONTEXT - 1);
        int stop = at;
        while (stop < end && stop - start < CONTEXT && buffer[stop] != '\n') {
            stop++;
        }
        XmlError error = new XmlError(
                level, code, message, document.url, line(), column(), text(start, at) + "\n" + text(at, stop));
        fatalError = level == XmlError.FATAL ? error : fatalError;
        if (!has(level == XmlError.WARNING ? XmlOptions.NO_WARNINGS : XmlOptions.NO_ERRORS)) {
            host.report(error);
        }
    }

    final Stop fail(int code, String message) {
        report(XmlError.FATAL, code, message);
        return new Stop();
    }

    /** For an error that the parse can go on from, if it was asked to. */
    final void failUnlessRecovering(int code, String message) {
        Stop stop = fail(code, message);
        if (!has(XmlOptions.RECOVER)) {
            throw stop;
        }
    }

    final int peek(int ahead) {
        if (at + ahead < end) {
            return buffer[at + ahead] & 0xFF;
        } else if (!isComplete) {
            throw new Stop();
        }
        return END;
    }

    final boolean sees(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (peek(i) != text.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    final boolean take(String text) {
        boolean found = sees(text);
        at += found ? text.length() : 0;
        return found;
    }

    final boolean skipSpace() {
        int start = at;
        while (XmlNames.isSpace(peek(0))) {
            at++;
        }
        return at > start;
    }

    final String text(int from, int to) {
        return new String(buffer, from, to - from, StandardCharsets.ISO_8859_1);
    }

    /** Empty when no name comes next. */
    final String name() {
        int start = at;
        if (XmlNames.isNameStart(peek(0))) {
            while (XmlNames.isNamePart(peek(0))) {
                at++;
            }
        }
        return text(start, at);
    }

    /** Passes over one character, which must be one that XML allows. */
    final void skipCharacter(String where) {
        int c = buffer[at];
        if (c < 0) {
            peek(Utf8.announcedLength(c & 0xFF) - 1);
            c = Utf8.decode(buffer, at, end);
        }
        if (c == Utf8.INVALID) {
            failUnlessRecovering(81, "Invalid bytes in character encoding");
        } else if (!XmlNames.isCharacter(c)) {
            failUnlessRecovering(9, where + " invalid Char value " + c);
        }
        at += c == Utf8.INVALID ? 1 : Utf8.length(c);
    }

    /** The text before a terminator, which is taken too. */
    final String until(String terminator, int code, String problem) {
        int start = at;
        while (!sees(terminator)) {
            if (peek(0) == END) {
                throw fail(code, problem);
            }
            skipCharacter("PCDATA");
        }
        at += terminator.length();
        return text(start, at - terminator.length());
    }

    /** Null when no quote comes next. */
    final @Nullable String quoted() {
        return take("\"")
                ? until("\"", 34, "String not closed expecting \" or '")
                : take("'") ? until("'", 34, "String not closed expecting \" or '") : null;
    }

    /** Reads from just after {@code <!--}. */
    final XmlNode comment() {
        String text = until("--", 45, "Comment not terminated");
        if (!take(">")) {
            at -= 2;
            throw fail(80, "Double hyphen within comment: <!--" + text);
        }
        return node(XmlNode.COMMENT, "", text);
    }

    /** Reads from just after {@code <?}. */
    final XmlNode instruction() {
        String target = name();
        if (target.isEmpty()) {
            throw fail(46, "xmlParsePI : no target name");
        } else if (target.equals("xml")) {
            failUnlessRecovering(64, "XML declaration allowed only at the start of the document");
        }
        skipSpace();
        return node(XmlNode.INSTRUCTION, target, until("?>", 47, "ParsePI: PI " + target + " never end ..."));
    }

    final XmlNode node(int type, String name, String value) {
        XmlNode node = new XmlNode(document, type, name, value);
        node.line = line();
        return node;
    }

    /** Reads {@code <?xml ...?>} if it comes next. An entity's need not have a version, and describes no document. */
    final void declaration(boolean isDocument) {
        take("\u00EF\u00BB\u00BF");
        if (!sees("<?xml") || !XmlNames.isSpace(peek(5))) {
            return;
        } else if (!isDocument) {
            until("?>", 57, "parsing XML declaration: '?>' expected");
            return;
        }
        at += "<?xml".length();
        document.xmlVersion = setting("version");
        if (document.xmlVersion == null) {
            throw fail(96, "Malformed declaration expecting version");
        } else if (!document.xmlVersion.startsWith("1.")) {
            throw fail(108, "Unsupported version '" + document.xmlVersion + "'");
        } else if (!document.xmlVersion.equals("1.0")) {
            report(XmlError.WARNING, 97, "Unsupported version '" + document.xmlVersion + "'");
        }
        document.encoding = setting("encoding");
        if (document.encoding != null && XmlNames.charset(document.encoding) == null) {
            throw fail(32, "Unsupported encoding: " + document.encoding);
        }
        document.standalone = setting("standalone");
        if (document.standalone != null && !document.standalone.equals("yes") && !document.standalone.equals("no")) {
            throw fail(78, "standalone accepts only 'yes' or 'no'");
        }
        skipSpace();
        if (!take("?>")) {
            throw fail(57, "parsing XML declaration: '?>' expected");
        }
    }

    private @Nullable String setting(String name) {
        skipSpace();
        if (!take(name)) {
            return null;
        }
        skipSpace();
        take("=");
        skipSpace();
        return quoted();
    }
}
