package ricochet.it;

/** Finds the text of a page that is too faint to read, by the measure of WCAG 2. */
final class Contrast {
    private static final String FAINT_TEXTS = """
            {
              const canvas = new OffscreenCanvas(1, 1).getContext('2d', {willReadFrequently: true});
              const luminance = colors => {
                for (const color of ['white', ...colors]) {
                  canvas.fillStyle = color;
                  canvas.fillRect(0, 0, 1, 1);
                }
                const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map(byte => byte / 255)
                    .map(value => value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
                return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
              };
              const backgrounds = element =>
                  element ? [...backgrounds(element.parentElement), getComputedStyle(element).backgroundColor] : [];
              [...document.querySelectorAll('body :not(svg *, :disabled)')]
                  .filter(element => element.checkVisibility())
                  .filter(element => [...element.childNodes].some(node => node.nodeValue?.trim()))
                  .filter(element => {
                    const [ink, paper] = [[getComputedStyle(element).color], backgrounds(element)].map(luminance);
                    return Math.max(ink / paper, paper / ink) < 4.5;
                  })
                  .map(element => element.outerHTML).join('\\n')
            }""";

    private Contrast() {}

    /** The HTML of each element whose text has a contrast below 4.5 to 1. Drawings are not looked at. */
    static String faintTexts(Browser browser) throws Exception {
        return browser.evaluate(FAINT_TEXTS);
    }
}
