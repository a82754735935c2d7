package org.jumbophp.runtime.sapi.web;

import java.io.FileOutputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Version;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.os.Disk;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.packed.PackedProgram;
import org.jumbophp.runtime.sapi.cli.Terminal;

/** Starts a server from a command line: a site's jar, or {@code jumbo run -S}. */
public final class WebCommand {
    private static final int MISUSE = 2;
    private static final int DEFAULT_WORKERS = 128;
    private static final String USAGE = """
            Usage: java [-Dphp.NAME=VALUE]... -jar SITE.jar [options]
              --listen [HOST:]PORT    Where to listen (default 127.0.0.1:8080)
              --workers N             How many requests may run at once (default 128)
              --access-log FILE|off   Where requests are logged (default standard output)""";

    private WebCommand() {}

    private static InetSocketAddress address(String text) {
        int colon = text.lastIndexOf(':');
        String host = colon <= 0
                ? "127.0.0.1"
                : text.substring(0, colon).replace("[", "").replace("]", "");
        try {
            return InetSocketAddress.createUnresolved(host, Integer.parseInt(text.substring(colon + 1)));
        } catch (IllegalArgumentException malformed) {
            throw new IllegalArgumentException("Invalid address: " + text, malformed);
        }
    }

    private static Map<String, String> options(List<String> arguments) {
        Map<String, String> options = new HashMap<>(
                Map.of("--listen", "8080", "--workers", Integer.toString(DEFAULT_WORKERS), "--access-log", "-"));
        for (Iterator<String> words = arguments.iterator(); words.hasNext(); ) {
            String[] option = words.next().split("=", 2);
            if (!options.containsKey(option[0])) {
                throw new IllegalArgumentException("Unknown option " + option[0]);
            } else if (option.length == 1 && !words.hasNext()) {
                throw new IllegalArgumentException("Option " + option[0] + " needs a value");
            }
            options.put(option[0], option.length == 2 ? option[1] : words.next());
        }
        if (!options.get("--workers").matches("[1-9][0-9]{0,3}")) {
            throw new IllegalArgumentException("--workers takes a number from 1 to 9999");
        }
        return options;
    }

    /** Returns the exit status. */
    public static int servePacked(PackedProgram program, Terminal terminal, List<String> arguments) {
        if (arguments.contains("--help")) {
            terminal.say(USAGE);
            return 0;
        }
        try {
            Map<String, String> options = options(arguments);
            String log = options.get("--access-log");
            AccessLog accessLog = log.equals("off")
                    ? null
                    : new AccessLog(
                            log.equals("-")
                                    ? terminal.output()
                                    : new FileOutputStream(
                                            BytePaths.toPath(terminal.absolute(log))
                                                    .toFile(),
                                            true));
            return WebServer.serve(
                    Site.of(program, terminal),
                    address(options.get("--listen")),
                    Integer.parseInt(options.get("--workers")),
                    accessLog,
                    url -> "Listening on " + url);
        } catch (IllegalArgumentException misuse) {
            terminal.complain(misuse.getMessage() + "\n" + USAGE);
            return MISUSE;
        } catch (IOException unwritable) {
            terminal.complain("Could not open the access log: " + unwritable.getMessage());
            return 1;
        }
    }

    /** Serves a folder as {@code php -S} does, and returns the exit status. */
    public static int serveFolder(
            String listen, String folder, @Nullable String routerScript, Map<String, String> given, Terminal terminal) {
        Map<String, String> settings =
                new LinkedHashMap<>(Map.of("html_errors", "1", "implicit_flush", "0", "max_execution_time", "30"));
        settings.putAll(given);
        try {
            Site site = new Site(
                    Disk.INSTANCE.realPath(terminal.absolute(folder)),
                    null,
                    settings,
                    routerScript == null ? null : terminal.absolute(routerScript),
                    terminal);
            return WebServer.serve(
                    site,
                    address(listen),
                    DEFAULT_WORKERS,
                    new AccessLog(terminal.errors()),
                    url -> "["
                            + DateTimeFormatter.ofPattern("EEE MMM ppd HH:mm:ss yyyy", Locale.US)
                                    .format(ZonedDateTime.now(ZoneId.systemDefault()))
                            + "] PHP " + Version.PHP + " Development Server (" + url + ") started");
        } catch (OsException missing) {
            terminal.complain("Directory " + folder + " does not exist.");
        } catch (IllegalArgumentException misuse) {
            terminal.complain(misuse.getMessage());
        }
        return 1;
    }
}
