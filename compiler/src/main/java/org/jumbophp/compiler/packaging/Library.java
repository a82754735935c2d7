package org.jumbophp.compiler.packaging;

import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The Java libraries that a jar carries: each always, or only when the program's source has one of its words. */
@SuppressWarnings("ImmutableEnumChecker") // Its lists are unmodifiable.
enum Library {
    RUNTIME("org.jumbophp.runtime.engine.Request", "", ""),
    COMPILER("org.jumbophp.compiler.PhpCompiler", "", ""),
    ASM("org.objectweb.asm.ClassWriter", "", ""),
    CUP("java_cup.runtime.Symbol", "", ""),
    JNA("com.sun.jna.Native", "", ""),
    SQLITE("org.sqlite.JDBC", "org/sqlite/ sqlite-jdbc META-INF/native-image/org.xerial/", "sqlite* pdo*"),
    POSTGRESQL("org.postgresql.Driver", "org/postgresql/", "pgsql* pg_connect pdo*"),
    MYSQL("org.mariadb.jdbc.Driver", "org/mariadb/ mariadb.properties driver.properties", "mysql* pdo*"),
    CRYPTO("org.bouncycastle.crypto.Digest", "org/bouncycastle/", "openssl_ sodium_ password_ crypt( hash( hash_"),
    ICU(
            "com.ibm.icu.text.Collator",
            "com/ibm/icu/",
            "normalizer collator transliterator grapheme_ idn_to_ numberformatter numfmt_ messageformatter msgfmt_ intldateformatter datefmt_ locale:: locale_"),
    RELAX_NG("com.thaiopensource.validate.Schema", "com/thaiopensource/ org/relaxng/", "relaxng* setrelaxng*"),
    REDIS(
            "redis.clients.jedis.Jedis org.apache.commons.pool2.ObjectPool com.google.gson.Gson org.json.JSONObject redis.clients.authentication.core.Token org.slf4j.Logger",
            "redis/ org/apache/commons/pool2/ com/google/gson/ org/json/ org/slf4j/ META-INF/services/org.slf4j",
            "session_start"),
    WEB(
            "org.eclipse.jetty.server.Server org.eclipse.jetty.http.HttpField org.eclipse.jetty.io.Content org.eclipse.jetty.util.Callback org.slf4j.Logger org.slf4j.jul.JULServiceProvider",
            "org/eclipse/jetty/ jakarta/ org/slf4j/ META-INF/services/org.slf4j",
            "cli-server");

    /** Native code for systems that the runtime does not support. */
    private static final Pattern FOREIGN = Pattern.compile(
            "com/sun/jna/(?!linux-(x86-64|aarch64)/|ptr/|internal/|win32/)[^/]+/.*|org/sqlite/native/(?!(Linux|Linux-Musl|Mac)/(x86_64|aarch64)/).*");

    /** One class from each of its jars. */
    private final List<String> memberClasses;

    private final List<String> entryPrefixes;
    private final List<String> words;

    Library(String memberClasses, String entryPrefixes, String words) {
        this.memberClasses = List.of(memberClasses.split(" "));
        this.entryPrefixes = entryPrefixes.isEmpty() ? List.of() : List.of(entryPrefixes.split(" "));
        this.words = words.isEmpty() ? List.of() : List.of(words.split(" "));
    }

    /** A bit for each library that a source may need. */
    static int namedIn(byte[] source) {
        String text = new String(source, StandardCharsets.ISO_8859_1).toLowerCase(Locale.ROOT);
        int named = 0;
        for (Library library : values()) {
            for (String word : library.words) {
                named |= has(text, word) ? library.bit() : 0;
            }
        }
        return named;
    }

    int bit() {
        return 1 << ordinal();
    }

    boolean isOptional() {
        return !words.isEmpty();
    }

    boolean isAmong(int named) {
        return !isOptional() || (named & bit()) != 0;
    }

    /** Its jars or folders, as far as this copy of Jumbo has them. */
    List<Path> locations() {
        return memberClasses.stream()
                .map(Library::location)
                .filter(Objects::nonNull)
                .toList();
    }

    private static @Nullable Path location(String memberClass) {
        try {
            return Path.of(URI.create(Class.forName(memberClass, false, Library.class.getClassLoader())
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toString()));
        } catch (ClassNotFoundException | NoClassDefFoundError absent) {
            return null;
        }
    }

    /** Whether an entry of one of the locations belongs in a jar that names some libraries. */
    static boolean carries(String entry, int named) {
        boolean optional = false;
        boolean wanted = false;
        for (Library library : values()) {
            for (String prefix : library.entryPrefixes) {
                optional |= entry.startsWith(prefix);
                wanted |= entry.startsWith(prefix) && library.isAmong(named);
            }
        }
        if ((optional && !wanted)
                || entry.startsWith("org/jumbophp/compiler/packaging/")
                || entry.startsWith("org/jumbophp/compiler/cli/")) {
            return false;
        }
        boolean describesAnotherJar = entry.startsWith("META-INF/maven/")
                || entry.startsWith("org/checkerframework/")
                || entry.startsWith("php/")
                || entry.equals("META-INF/services/java.sql.Driver");
        return !describesAnotherJar
                && !((entry.startsWith("com/sun/") || entry.startsWith("org/sqlite/"))
                        && FOREIGN.matcher(entry).matches());
    }

    /** No letter may stand before a word, nor after one that ends with a letter. A star lets any follow. */
    private static boolean has(String text, String word) {
        String bare = word.replace("*", "");
        boolean whole = Character.isLetter(word.charAt(word.length() - 1));
        for (int at = text.indexOf(bare); at >= 0; at = text.indexOf(bare, at + 1)) {
            int end = at + bare.length();
            if ((at == 0 || !Character.isLetter(text.charAt(at - 1)))
                    && (!whole || end == text.length() || !Character.isLetter(text.charAt(end)))) {
                return true;
            }
        }
        return false;
    }
}
