// Draws each chart from the table beneath it.

const FORMATS = {
  percent: (value) => `${Math.round(value * 100)}%`,
  equity: (value) => value.toFixed(3),
  whole: (value) => Number.isInteger(value) ? value : null,
  "": (value) => Math.round(value * 10) / 10,
};

function colour(figure, name) {
  figure.style.outlineColor = `var(--${name})`;
  return getComputedStyle(figure).outlineColor;
}

function draw(figure) {
  const { chart: type, format, drawn, low, high } = figure.dataset;
  const heads = [...figure.querySelectorAll("thead th")].map((head) => head.textContent);
  const rows = [...figure.querySelectorAll("tbody tr")];
  const ink = colour(figure, "soft"), line = colour(figure, "line");
  const datasets = heads.slice(1, Number(drawn) + 1).map((label, at) => ({
    label,
    data: rows.map((row) => row.cells[at + 1].dataset.value ?? null).map((value) => value && Number(value)),
    borderColor: colour(figure, at ? "warn" : "accent"),
    backgroundColor: colour(figure, at ? "warn" : "accent"),
    borderDash: at ? [6, 4] : [],
    borderWidth: type === "line" ? 2 : 0,
    pointStyle: at ? "rectRot" : "circle",
    pointRadius: rows.length > 32 ? 0 : 3.5,
    spanGaps: true,
    clip: false,
  }));
  Chart.getChart(figure.querySelector("canvas"))?.destroy();
  new Chart(figure.querySelector("canvas"), {
    type,
    data: { labels: rows.map((row) => row.cells[0].textContent.trim()), datasets },
    options: {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: "index", intersect: false },
      layout: { padding: 6 },
      plugins: {
        legend: { display: datasets.length > 1, labels: { color: ink, usePointStyle: true } },
        tooltip: { callbacks: { label: () => "", footer: ([item]) =>
          heads.slice(1).map((head, at) => `${head}: ${rows[item.dataIndex].cells[at + 1].textContent}`) } },
      },
      scales: {
        x: { offset: type === "bar" || rows.length < 4, ticks: { color: ink, maxTicksLimit: 7, maxRotation: 0 }, grid: { display: false } },
        y: { min: low && Number(low), max: high && Number(high), ticks: { color: ink, maxTicksLimit: 6, callback: FORMATS[format] }, grid: { color: line } },
      },
    },
  });
}

const drawAll = () => document.querySelectorAll("[data-chart]").forEach(draw);
drawAll();
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", drawAll);
