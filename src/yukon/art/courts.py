"""The court figures: flat geometric portraits in a panel 86 units wide and 100 high."""

from yukon.art.glyphs import pip

GOLD = "#e3b23c"
DARK_GOLD = "#b9851c"
CREAM = "#fffaf0"
SKIN = "#f7d7b5"
INK = "#2a2230"

BACKDROP = f'''
  <rect width="86" height="100" rx="4" fill="#f6ecd3"/>
  <circle cx="43" cy="42" r="33" fill="{GOLD}" opacity=".28"/>
  <circle cx="43" cy="42" r="37" fill="none" stroke="{DARK_GOLD}" stroke-width="1.1"
    stroke-dasharray="0 3.63" stroke-linecap="round" opacity=".7"/>'''

FRAME = f'''<rect width="86" height="100" rx="4" fill="none" stroke="{DARK_GOLD}"/>'''

FACE = f'''
  <path d="M38 54h10v14l-5 5-5-5z" fill="#e8bd94"/>
  <path d="M30 30h26v16a13 14 0 0 1-26 0z" fill="{SKIN}"/>
  <g fill="#ee8f80" opacity=".5"><circle cx="34.6" cy="48" r="2.6"/><circle cx="51.4" cy="48" r="2.6"/></g>
  <g fill="{INK}"><circle cx="37.4" cy="42.4" r="1.4"/><circle cx="48.6" cy="42.4" r="1.4"/></g>
  <g fill="none" stroke-width="1" stroke-linecap="round" stroke-linejoin="round">
    <path d="M34.6 39q2.8-1.8 5.4-.3m6 0q2.6-1.5 5.4.3" stroke="{INK}"/>
    <path d="m43 43 1.6 5.4h-2.4" stroke="#c48d62"/>
  </g>'''

# What each King and Jack holds.
ARMS = {
    "C": f'''<path d="M74 38h2.4v62H74z" fill="{DARK_GOLD}"/>
      <g fill="{GOLD}"><circle cx="75.2" cy="30" r="3.4"/><circle cx="71.6" cy="35" r="3.4"/>
      <circle cx="78.8" cy="35" r="3.4"/></g>''',
    "D": f'''<path d="M72 22h2.4v78H72z" fill="{DARK_GOLD}"/>
      <path d="M74 31q4 0 6-4 5 8 0 16-2-4-6-4zM73.2 16l2.6 8h-5.2z" fill="#9aa7b8"/>''',
    "H": f'''<path d="M74 38h2.4v62H74z" fill="{DARK_GOLD}"/><circle cx="75.2" cy="35" r="6" fill="{GOLD}"/>
      <circle cx="75.2" cy="35" r="2.8"/><path d="m75.2 22 2.4 4-2.4 4-2.4-4z" fill="{GOLD}"/>''',
    "S": f'''<path d="m75 18 3 6v50h-6V24z" fill="#c3ccd8"/><path d="m75 18 3 6v50h-3z" fill="#9aa7b8"/>
      <path d="M68 73h14v3.4h-5.4V100h-3.2V76.4H68z" fill="{GOLD}"/>''',
}

FLOWER = f'''
  <path d="M73 100q4-22 1-42" fill="none" stroke="#3f7d52" stroke-width="1.6"/>
  <path d="M75 76q0-8 8-9 0 8-8 9" fill="#3f7d52"/>
  <g class="court-trim"><circle cx="74" cy="50" r="3.4"/><circle cx="78.4" cy="53.2" r="3.4"/>
  <circle cx="76.7" cy="58.3" r="3.4"/><circle cx="71.3" cy="58.3" r="3.4"/>
  <circle cx="69.6" cy="53.2" r="3.4"/></g><circle cx="74" cy="54.6" r="2.6" fill="{GOLD}"/>'''

KING = f'''
  <path class="court-hair" d="M28 28h30l3 26q0 7-7 7H32q-7 0-7-7z"/>
  <path d="M6 100V88q0-22 27-25h20q27 3 27 25v12z"/>
  <path class="court-trim" d="M31 64h24v36H31z"/>
  <path d="M34 62 20 66q8 14 5 34h8zm18 0 14 4q-8 14-5 34h-8z" fill="{CREAM}"/>
  <path d="m28 70 1.2 3-1.2 1-1.2-1zm1.4 10 1.2 3-1.2 1-1.2-1zm0 10 1.2 3-1.2 1-1.2-1z
    M58 70l1.2 3-1.2 1-1.2-1zm-1.4 10 1.2 3-1.2 1-1.2-1zm0 10 1.2 3-1.2 1-1.2-1z" fill="{INK}"/>
  {FACE}
  <path class="court-hair" d="M30 46q3 7 7 5 3-3 6-1 3-2 6 1 4 2 7-5 2 19-13 29-15-10-13-29"/>
  <path d="M39.4 54.6q3.6-1.2 7.2 0-3.6 4-7.2 0" fill="{SKIN}"/>
  <path d="M29 29q0-17 14-17t14 17z"/>
  <path d="m28 33-4-20 10.5 10L43 8l8.5 15L62 13l-4 20z" fill="{GOLD}"/>
  <path d="M27.2 28.5h31.6L58 34H28z" fill="{DARK_GOLD}"/>
  <g fill="{GOLD}"><circle cx="24" cy="12" r="2.2"/><circle cx="43" cy="7" r="2.4"/>
  <circle cx="62" cy="12" r="2.2"/>{pip(43, 87, 14)}</g>
  <path d="m43 18 2.6 4-2.6 4-2.6-4z"/>
  <g fill="{CREAM}"><circle cx="34" cy="31.2" r="1.2"/><circle cx="43" cy="31.2" r="1.2"/>
  <circle cx="52" cy="31.2" r="1.2"/></g>
  $arms'''

QUEEN = f'''
  <path class="court-hair" d="M43 22c14 0 18 10 18 22 0 10 6 14 6 23q0 9-12 9H31q-12 0-12-9
    c0-9 6-13 6-23 0-12 4-22 18-22"/>
  <path d="M10 100v-8q0-21 24-25h18q24 4 24 25v8z"/>
  <path class="court-trim" d="m27 72 16 8 16-8-6 28H33z"/>
  <path d="M38 63h10q1 4 10 6-4 12-15 13-11-1-15-13 9-2 10-6" fill="{SKIN}"/>
  <path d="M27.5 69Q32 81 43 82.5 54 81 58.5 69" fill="none" stroke="{GOLD}" stroke-width="2.6"/>
  {FACE}
  <path d="M36 68q7 10 14 0" fill="none" stroke="{CREAM}" stroke-width="2.2" stroke-dasharray="0 2.6"
    stroke-linecap="round"/>
  <path d="M39.6 53q1.8-1.8 3.4-.8 1.6-1 3.4.8-3.4 4-6.8 0" fill="#c8283c"/>
  <path class="court-hair" d="M29 44V28h28v16q-3-9-14-13-11 4-14 13"/>
  <path d="m30 28-4-14 8 6 2-10 7 8 7-8 2 10 8-6-4 14q-13-4-26 0" fill="{GOLD}"/>
  <path d="m43 8 3.4 8-3.4 7-3.4-7z"/>
  <path d="M30 28q13-4 26 0" fill="none" stroke="{DARK_GOLD}" stroke-width="2.4" stroke-linecap="round"/>
  <g fill="{GOLD}"><circle cx="26" cy="13" r="1.8"/><circle cx="36" cy="9" r="1.8"/>
  <circle cx="50" cy="9" r="1.8"/><circle cx="60" cy="13" r="1.8"/><circle cx="29.5" cy="52" r="1.8"/>
  <circle cx="56.5" cy="52" r="1.8"/>{pip(43, 91.5, 11)}</g>
  {FLOWER}'''

JACK = f'''
  <path class="court-hair" d="M28 30h30l2 19q0 6-7 6H33q-7 0-7-6z"/>
  <path d="M9 100V90q0-21 25-24h18q25 3 25 24v10z"/>
  <path class="court-trim" d="M43 66h9q25 3 25 24v10H43z"/>
  <path d="M22 70v30m42-30v30" stroke="{GOLD}" stroke-width="2"/>
  {FACE}
  <path d="m36 62 7 7 7-7 7 5-7 9-7-7-7 7-7-9z" fill="{CREAM}"/>
  <path d="M39.6 53q3.4 2.4 6.8 0" fill="none" stroke="#b4513f" stroke-width="1.2" stroke-linecap="round"/>
  <path d="M36 25Q14 26 9 6q22 0 27 19" fill="{GOLD}"/>
  <path d="M35 25Q22 18 13 9" fill="none" stroke="{DARK_GOLD}" stroke-width=".8"/>
  <path d="M27 31c-3-12 10-17 22-16 13 1 19 9 10 16z"/>
  <path class="court-trim" d="M27 29q16-4 32 0v6q-16-4-32 0z"/>
  <circle cx="33" cy="30.5" r="3" fill="{GOLD}"/>
  <circle cx="43" cy="87" r="9" fill="{GOLD}"/>{pip(43, 87, 11)}
  $arms'''

COURTS = {
    rank: f'<g transform="translate(7 1)">{BACKDROP}{figure}{FRAME}</g>'
    for rank, figure in {"J": JACK, "Q": QUEEN, "K": KING}.items()
}
