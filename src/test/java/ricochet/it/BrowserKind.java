package ricochet.it;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** How each browser is started: headless, with its background traffic off, and unable to resolve a host name. */
enum BrowserKind {
    /** It speaks WebDriver BiDi through chromedriver. */
    CHROMIUM {
        @Override
        Program start(Path profile, int port) throws IOException {
            return new Program(profile, Map.of("TMPDIR", profile.toString()), "chromedriver", "--port=" + port);
        }

        @Override
        Map<String, ?> capabilities(Path profile) {
            List<String> options = new ArrayList<>(List.of(
                    "--headless",
                    "--disable-gpu",
                    "--disable-quic",
                    "--disable-sync",
                    "--disable-background-networking",
                    "--disable-component-update",
                    "--no-proxy-server",
                    "--host-resolver-rules=MAP * ~NOTFOUND",
                    "--user-data-dir=" + profile));
            if (System.getProperty("user.name").equals("root")) {
                options.add("--no-sandbox");
            }
            return Map.of("goog:chromeOptions", Map.of("args", options));
        }
    },

    FIREFOX {
        @Override
        Program start(Path profile, int port) throws IOException {
            Files.writeString(profile.resolve("user.js"), """
                    user_pref("network.dns.disabled", true);
                    user_pref("network.trr.mode", 5);
                    user_pref("network.proxy.type", 0);
                    user_pref("network.captive-portal-service.enabled", false);
                    user_pref("network.connectivity-service.enabled", false);
                    user_pref("datareporting.healthreport.uploadEnabled", false);
                    user_pref("datareporting.policy.dataSubmissionEnabled", false);
                    user_pref("datareporting.usage.uploadEnabled", false);
                    user_pref("toolkit.telemetry.unified", false);
                    user_pref("browser.download.alwaysOpenPanel", false);
                    """);
            return new Program(
                    profile,
                    Map.of("HOME", profile.toString(), "MOZ_CRASHREPORTER_DISABLE", "1"),
                    List.of("firefox-esr", "--headless", "--profile", profile, "--remote-debugging-port", port));
        }

        @Override
        Map<String, ?> capabilities(Path profile) {
            return Map.of();
        }
    };

    /** Starts the program that takes a session on this port of the loopback address. */
    abstract Program start(Path profile, int port) throws IOException;

    abstract Map<String, ?> capabilities(Path profile);
}
