import { VitePWA } from 'vite-plugin-pwa';

/** The manifest and the service worker. Everything but Python is stored on the first visit. */
export function offline() {
  return VitePWA({
    injectRegister: false,
    manifest: {
      name: 'Matchbook',
      short_name: 'Matchbook',
      description: 'A regex playground that tells you whether a match was right.',
      theme_color: '#3451d1',
      background_color: '#ffffff',
      icons: [192, 512].map((size) => ({
        src: `icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: 'image/png',
      })),
    },
    workbox: {
      globPatterns: ['**/*.{html,js,css,svg,txt}'],
      globIgnores: ['pyodide-*/**'],
      maximumFileSizeToCacheInBytes: 10_000_000,
      navigateFallback: null,
      inlineWorkboxRuntime: true,
      clientsClaim: true,
      // A new version waits until every page of the old one is closed, so none loses its lazy chunks.
      skipWaiting: false,
      runtimeCaching: [
        {
          urlPattern: /\/pyodide-[\d.]+\//,
          handler: 'CacheFirst',
          options: { cacheName: 'python', expiration: { maxEntries: 8 } },
        },
      ],
    },
  });
}
