<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Text</name>
    <message>
        <source>the file would be over 256 MiB, too large to open again</source>
        <translation>文件将超过 256 MiB，大到无法再次打开</translation>
    </message>
    <message>
        <source>the UTF-16 text is cut short</source>
        <translation>UTF-16 文本不完整</translation>
    </message>
    <message>
        <source>landing</source>
        <translation>着地</translation>
    </message>
    <message>
        <source>take-off</source>
        <translation>起飞</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is unknown; %2</source>
        <translation>无法识别“%1”；%2</translation>
    </message>
    <message>
        <source>this frame has no phases</source>
        <translation>这一帧没有阶段</translation>
    </message>
    <message>
        <source>this frame has no phase &quot;%1&quot;; %2</source>
        <translation>这一帧没有“%1”阶段；%2</translation>
    </message>
    <message>
        <source>the UTF-16 text has half of a character</source>
        <translation>UTF-16 文本中有不完整的字符</translation>
    </message>
    <message>
        <source>this is not a text file, or it is UTF-16 with no byte order mark; save it as UTF-8</source>
        <translation>这不是文本文件，或是没有字节顺序标记的 UTF-16；请另存为 UTF-8</translation>
    </message>
    <message>
        <source>there is not enough memory for a picture this large</source>
        <translation>内存不足，无法生成这么大的图片</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>它不是普通文件</translation>
    </message>
    <message>
        <source>names with commas between</source>
        <translation>以逗号分隔的名称</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>一个字符串</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of the language that this file translates into. It picks the version of a note.</extracomment>
        <translation>zh_CN</translation>
    </message>
    <message>
        <source>the top level</source>
        <translation>顶层代码</translation>
    </message>
    <message>
        <source>Frames: %1</source>
        <translation>帧数：%1</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>charging</source>
        <translation>蓄力</translation>
    </message>
    <message>
        <source>flying</source>
        <translation>飞行</translation>
    </message>
    <message>
        <source>falling</source>
        <translation>下落</translation>
    </message>
    <message>
        <source>over</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>a name of up to 200 bytes</source>
        <translation>不超过 200 字节的名称</translation>
    </message>
    <message>
        <source>with its entities the file is too large; allowed: 128 MiB</source>
        <translation>展开实体后文件过大；允许：128 MiB</translation>
    </message>
    <message>
        <source>a bracket or a string is not closed</source>
        <translation>有括号或字符串未闭合</translation>
    </message>
    <message>
        <source>tile maps whose tiles are not square are left out: %1</source>
        <translation>图块不是方形的图块地图已略去：%1</translation>
    </message>
    <message>
        <source>tiles that are scenes are left out</source>
        <translation>场景图块已略去</translation>
    </message>
    <message>
        <source>the tiles are not valid Base64</source>
        <translation>图块数据不是有效的 Base64</translation>
    </message>
    <message>
        <source>the level has too many surfaces; allowed: 256</source>
        <translation>关卡中的表面过多；允许：256 个</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>一个列表</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>一个数</translation>
    </message>
    <message>
        <source>A landing takes the speed across the ground. Raise the restitution, or slope the ground along the ball&apos;s way.</source>
        <translation>落地会带走垂直于地面的速度。请提高恢复系数，或让地面顺着球的方向倾斜。</translation>
    </message>
    <message>
        <source>Each joint takes the speed across it. Cut the curves into more facets: twice as many lose half as much.</source>
        <translation>每个接缝都会带走垂直于它的速度。请把曲线切成更多小段：段数加倍，损失减半。</translation>
    </message>
    <message>
        <source>Lower the friction, or let the ball roll: free its rotation, and take away its angular damping.</source>
        <translation>请降低摩擦，或让球滚动：解除旋转锁定，并去掉角阻尼。</translation>
    </message>
    <message>
        <source>Set the linear damping to 0. Godot has some by default.</source>
        <translation>请把线性阻尼设为 0。Godot 默认带有阻尼。</translation>
    </message>
    <message>
        <source>Box2D moves a body at most 2 m in a step. Use more pixels to the metre or a shorter step, or raise the cap in your own code.</source>
        <translation>Box2D 每步最多让物体移动 2 米。请增加每米的像素数或缩短步长，或提高你自己代码中的上限。</translation>
    </message>
    <message>
        <source>Each step on a curve drops the speed across it. Take shorter steps: twice as many lose half as much.</source>
        <translation>在曲线上每走一步都会丢掉垂直于曲线的速度。请缩短步长：步数加倍，损失减半。</translation>
    </message>
    <message>
        <source>Look at the faults, and for code of your own that sets the velocity.</source>
        <translation>请查看各项异常，并检查自己的代码是否设置了速度。</translation>
    </message>
    <message>
        <source>Sweep the ball along each move, or take shorter steps.</source>
        <translation>请沿每次移动对球做扫掠检测，或缩短步长。</translation>
    </message>
    <message>
        <source>Sweep the ball along each move, or make the ground thicker than the longest move.</source>
        <translation>请沿每次移动对球做扫掠检测，或让地面厚于最长的一次移动。</translation>
    </message>
    <message>
        <source>Look for code that sets the position, or for one long step. Keep the step fixed.</source>
        <translation>请检查是否有代码设置了位置，或某一步过长。请保持步长固定。</translation>
    </message>
    <message>
        <source>Keep the restitution below 1, on the ground too. In code of your own, reflect the velocity at the moment of contact, and do not lift the ball as well.</source>
        <translation>请让恢复系数低于 1，地面的也一样。在自己的代码中，应在接触的瞬间反射速度，不要同时把球抬起。</translation>
    </message>
    <message>
        <source>Make the ground one outline, with no seams. At a landing, look for code that zeroes the velocity or drops the rest of the step.</source>
        <translation>请把地面做成没有接缝的一条轮廓。若发生在落地时，请检查是否有代码把速度清零或丢弃了该步的剩余部分。</translation>
    </message>
    <message>
        <source>The ball has met a corner inside the ground. Make the ground one outline, with no seams.</source>
        <translation>球碰到了地面内部的拐角。请把地面做成没有接缝的一条轮廓。</translation>
    </message>
    <message>
        <source>Let slow bounces end, and leave a little overlap when you push the ball out.</source>
        <translation>请让缓慢的弹跳停止，并在把球推出时留一点重叠。</translation>
    </message>
    <message>
        <source>Push the ball out before friction acts, and stop it when it is nearly at rest. A ball that may turn rolls, whatever the friction.</source>
        <translation>请先把球推出再施加摩擦，并在球几乎静止时让它停下。能转动的球无论摩擦多大都会滚动。</translation>
    </message>
    <message>
        <source>Do not let the ball sleep on a slope, and look for code that zeroes a low speed.</source>
        <translation>不要让球在斜坡上休眠，并检查是否有代码把低速清零。</translation>
    </message>
    <message>
        <source>Make the ground as high where it ends as where it begins.</source>
        <translation>请让地面的终点与起点一样高。</translation>
    </message>
    <message>
        <source>Topple the piece only if its foot reaches the edge.</source>
        <translation>只有棋子的底部触及边缘时才让它翻倒。</translation>
    </message>
    <message>
        <source>radius %1</source>
        <translation>半径 %1</translation>
    </message>
    <message>
        <source>gravity %1</source>
        <translation>重力 %1</translation>
    </message>
    <message>
        <source>no gravity</source>
        <translation>无重力</translation>
    </message>
    <message>
        <source>gravity in a dive %1</source>
        <translation>俯冲时的重力 %1</translation>
    </message>
    <message>
        <source>friction %1</source>
        <translation>摩擦系数 %1</translation>
    </message>
    <message>
        <source>no friction</source>
        <translation>无摩擦</translation>
    </message>
    <message>
        <source>restitution %1</source>
        <translation>恢复系数 %1</translation>
    </message>
    <message>
        <source>no bounce</source>
        <translation>不反弹</translation>
    </message>
    <message>
        <source>rolling with inertia %1</source>
        <translation>滚动，转动惯量系数 %1</translation>
    </message>
    <message>
        <source>damping %1</source>
        <translation>阻尼 %1</translation>
    </message>
    <message>
        <source>drag %1</source>
        <translation>空气阻力 %1</translation>
    </message>
    <message>
        <source>a speed cap of %1</source>
        <translation>速度上限 %1</translation>
    </message>
    <message>
        <source>a least speed of %1</source>
        <translation>最低速度 %1</translation>
    </message>
    <message>
        <source>this is a video; mark the ball in a tool such as Tracker, and export its table of t, x and y</source>
        <translation>这是视频；请在 Tracker 等工具中标记球，再导出 t、x、y 的表格</translation>
    </message>
    <message>
        <source>this is a project of Tracker; export its table with File ▸ Export ▸ Data</source>
        <translation>这是 Tracker 的项目；请用“文件 ▸ 导出 ▸ 数据”导出表格</translation>
    </message>
    <message>
        <source>this is a project of Logger Pro or another of Vernier&apos;s tools; export its table as CSV from the File menu</source>
        <translation>这是 Logger Pro 或 Vernier 其他工具的项目；请从“文件”菜单把表格导出为 CSV</translation>
    </message>
    <message>
        <source>impact</source>
        <translation>撞击</translation>
    </message>
</context>
<context>
    <name>hillhop::AnnotationDialog</name>
    <message>
        <source>What the note says. Ctrl+Enter finishes.</source>
        <translation>批注的内容。按 Ctrl+Enter 完成。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>To the ball or piece</source>
        <translation>指向小球或棋子</translation>
    </message>
    <message>
        <source>To a place</source>
        <translation>指向某处</translation>
    </message>
    <message>
        <source>&amp;Arrow</source>
        <translation>箭头(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;First frame</source>
        <translation>起始帧(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Last frame</source>
        <translation>结束帧(&amp;L)</translation>
    </message>
    <message>
        <source>It stays to the end</source>
        <translation>一直显示到最后</translation>
    </message>
    <message>
        <source>Any, and the whole frame</source>
        <translation>任何阶段及整帧</translation>
    </message>
    <message>
        <source>P&amp;hase</source>
        <translation>阶段(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Pause playback where it first shows</source>
        <translation>首次出现时暂停播放(&amp;P)</translation>
    </message>
    <message>
        <source>A word such as h, in place of the number</source>
        <translation>用 h 之类的字代替数字</translation>
    </message>
    <message>
        <source>&amp;Reads</source>
        <translation>显示为(&amp;R)</translation>
    </message>
</context>
<context>
    <name>hillhop::AnnotationEditingTool</name>
    <message>
        <source>Drag this point. With Ctrl it does not snap.</source>
        <translation>拖动此点。按住 Ctrl 不吸附。</translation>
    </message>
    <message>
        <source>Drag to move it, or double-click to edit it.</source>
        <translation>拖动可移动，双击可编辑。</translation>
    </message>
    <message>
        <source>%1: the arrows move it, Enter edits it, Delete deletes it, and Esc lets go.</source>
        <translation>%1：方向键移动，Enter 编辑，Delete 删除，Esc 松开。</translation>
    </message>
</context>
<context>
    <name>hillhop::Annotator</name>
    <message>
        <source>Add: %1</source>
        <translation>添加%1</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>修改%1</translation>
    </message>
    <message>
        <source>Delete: %1</source>
        <translation>删除%1</translation>
    </message>
    <message>
        <source>Delete All Notes and Measurements</source>
        <translation>删除全部批注和测量</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>批注</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>直尺</translation>
    </message>
    <message>
        <source>Protractor</source>
        <translation>量角器</translation>
    </message>
    <message>
        <source>Click what the note is about, or drag from there to where its words should be.</source>
        <translation>点击要批注的对象，或从它拖到放文字的位置。</translation>
    </message>
    <message>
        <source>Drag from one end to the other, or click each. With Ctrl they do not snap.</source>
        <translation>从一端拖到另一端，或依次点击两端。按住 Ctrl 不吸附。</translation>
    </message>
    <message>
        <source>Click the end of one arm, the vertex, and the end of the other. With Ctrl they do not snap.</source>
        <translation>依次点击一条边的端点、顶点和另一条边的端点。按住 Ctrl 不吸附。</translation>
    </message>
</context>
<context>
    <name>hillhop::Autopilot</name>
    <message>
        <source>Autoplay</source>
        <translation>自动游玩</translation>
    </message>
</context>
<context>
    <name>hillhop::Canvas</name>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Press F to follow again.</source>
        <translation>按 F 恢复跟随。</translation>
    </message>
    <message>
        <source>There is no handle in view.</source>
        <translation>视野内没有控制点。</translation>
    </message>
</context>
<context>
    <name>hillhop::Document</name>
    <message>
        <source>There can be at most %1 ghosts.</source>
        <translation>最多只能有 %1 个对照。</translation>
    </message>
</context>
<context>
    <name>hillhop::ExportDialog</name>
    <message>
        <source>Animated GIF</source>
        <translation>GIF 动画</translation>
    </message>
    <message>
        <source>Web page (HTML)</source>
        <translation>网页（HTML）</translation>
    </message>
    <message>
        <source>Numbered PNGs</source>
        <translation>带编号的 PNG</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>The start of the file</source>
        <translation>文件的开头</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
</context>
<context>
    <name>hillhop::Exports</name>
    <message>
        <source>Cannot Export</source>
        <translation>无法导出</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Save a Screenshot</source>
        <translation>保存截图</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
</context>
<context>
    <name>hillhop::FaultPanel</name>
    <message>
        <source>Faults</source>
        <translation>异常</translation>
    </message>
    <message>
        <source>No faults up to frame %1.</source>
        <translation>到第 %1 帧为止没有异常。</translation>
    </message>
    <message>
        <source>The first %1 are listed.</source>
        <translation>列出了前 %1 个。</translation>
    </message>
    <message>
        <source>Faults up to frame %1: %2. Click one to see what went wrong.</source>
        <translation>到第 %1 帧为止有 %2 个异常。点击一个，查看出了什么问题。</translation>
    </message>
    <message>
        <source>Note: %1.</source>
        <translation>注意：%1。</translation>
    </message>
    <message>
        <source>Autoplay searches for presses that reach it.</source>
        <translation>“自动游玩”会搜索能到达终点的按键。</translation>
    </message>
</context>
<context>
    <name>hillhop::FigureForm</name>
    <message>
        <source>Part</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>Whole view</source>
        <translation>整个视图</translation>
    </message>
    <message>
        <source>Magnifier or side view</source>
        <translation>放大镜或侧视图</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>曲线图</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>分图</translation>
    </message>
    <message>
        <source>One picture</source>
        <translation>单张图</translation>
    </message>
    <message>
        <source>The phases of this frame</source>
        <translation>本帧的各阶段</translation>
    </message>
    <message>
        <source>A range of frames</source>
        <translation>一段帧</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>Print (black and white)</source>
        <translation>印刷（黑白）</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Strobe</source>
        <translation>频闪</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Draws the body once in every so many frames.</source>
        <translation>每隔这么多帧绘制一次物体。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>A panel every</source>
        <translation>分图间隔</translation>
    </message>
    <message>
        <source>Keep the canvas&apos;s view</source>
        <translation>沿用画布的视图</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Readings beside the picture</source>
        <translation>图旁显示读数</translation>
    </message>
    <message>
        <source>Against x, not time</source>
        <translation>横轴用 x，不用时间</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>图注</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Lines and markers grow with the text. At 1280 px wide, 20 suits a slide and 42 a printed column.</source>
        <translation>线条和标记随文字一起放大。宽 1280 px 时，20 适合幻灯片，42 适合印刷的单栏。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>As the window</source>
        <translation>与窗口相同</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>叠加层</translation>
    </message>
    <message>
        <source>Columns to Plot</source>
        <translation>要绘制的列</translation>
    </message>
</context>
<context>
    <name>hillhop::FitDialog</name>
    <message>
        <source>Distance from the ghost (RMS): %1 before, %2 after.</source>
        <translation>与对照的距离（均方根）：拟合前 %1，拟合后 %2。</translation>
    </message>
    <message>
        <source>The start was fitted too.</source>
        <translation>起始状态也已一并拟合。</translation>
    </message>
    <message>
        <source>Fit the ball&apos;s &amp;start too</source>
        <translation>同时拟合球的起始状态(&amp;S)</translation>
    </message>
    <message>
        <source>Fit to a Ghost</source>
        <translation>拟合到对照</translation>
    </message>
    <message>
        <source>Tick the values to change, so that the run comes closest to “%1”.</source>
        <translation>勾选要调整的值，使运行最接近“%1”。</translation>
    </message>
    <message>
        <source>Compare up to f&amp;rame</source>
        <translation>比较到此帧为止(&amp;R)</translation>
    </message>
    <message>
        <source>Its place and velocity stay as they are if those fit as closely.</source>
        <translation>如果现有的位置和速度同样吻合，则保持不变。</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>拟合(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>应用(&amp;A)</translation>
    </message>
    <message>
        <source>Stopped. Nothing was changed.</source>
        <translation>已停止，未作任何更改。</translation>
    </message>
    <message>
        <source>So were other values that the log shows.</source>
        <translation>记录显示的其他数值也一并拟合了。</translation>
    </message>
</context>
<context>
    <name>hillhop::FitTable</name>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>拟合前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>拟合后</translation>
    </message>
    <message>
        <source>Parameters to fit</source>
        <translation>要拟合的参数</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>The lowest and the highest value to try, as in 0.5 : 2</source>
        <translation>要尝试的最小值和最大值，例如 0.5 : 2</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>hillhop::FormulaPanel</name>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>In metres; y points up.</source>
        <translation>单位是米，y 向上。</translation>
    </message>
    <message>
        <source>In pixels; y points down.</source>
        <translation>单位是像素，y 向下。</translation>
    </message>
    <message>
        <source>Any name but x, pi and e gets a slider.</source>
        <translation>除 x、pi 和 e 之外的名字都会得到一个滑块。</translation>
    </message>
</context>
<context>
    <name>hillhop::GhostPanel</name>
    <message>
        <source>Pin This Run</source>
        <translation>固定本次运行</translation>
    </message>
    <message>
        <source>The first frame in which a ghost is further than this from the main run is marked.</source>
        <translation>对照与主运行的距离首次超过此值的那一帧会被标出。</translation>
    </message>
    <message>
        <source>Diverges at frame %1</source>
        <translation>在第 %1 帧分离</translation>
    </message>
    <message>
        <source>Has not diverged</source>
        <translation>尚未分离</translation>
    </message>
    <message>
        <source>Start the True Path from Here</source>
        <translation>从这里开始真实轨迹</translation>
    </message>
    <message>
        <source>Adds a ghost of the exact model, which sets off from the ball&apos;s place and velocity in this frame.</source>
        <translation>添加精确模型的对照，它以球在此帧的位置和速度出发。</translation>
    </message>
    <message>
        <source>Fit to this ghost…</source>
        <translation>拟合到此对照…</translation>
    </message>
    <message>
        <source>Name of the main run</source>
        <translation>主运行的名称</translation>
    </message>
    <message>
        <source>Name of this ghost</source>
        <translation>这个对照的名称</translation>
    </message>
    <message>
        <source>A ghost is a second run, drawn beside this one. Tick a model to run it with the same presses, or pin this run before you change a value.</source>
        <translation>对照是画在旁边的另一次运行。勾选一个模型，让它用相同的按键运行；或者在改动数值之前固定本次运行。</translation>
    </message>
    <message>
        <source>Flag a gap of over</source>
        <translation>相距多远时标出</translation>
    </message>
</context>
<context>
    <name>hillhop::HandleTool</name>
    <message>
        <source>%1 with the arrows. + adds a point, Delete deletes it, and Esc lets go.</source>
        <translation>用方向键%1。+ 添加点，Delete 删除点，Esc 放开。</translation>
    </message>
    <message>
        <source>%1 with the arrows, or faster with Shift. Esc lets go.</source>
        <translation>用方向键%1，按住 Shift 更快。Esc 放开。</translation>
    </message>
</context>
<context>
    <name>hillhop::ImportDialog</name>
    <message>
        <source>Fit it to 4,000 px, and start at its left end</source>
        <translation>缩放到 4,000 px 宽，并从左端出发</translation>
    </message>
    <message>
        <source>Import Terrain</source>
        <translation>导入地形</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import a Log</source>
        <translation>导入记录</translation>
    </message>
</context>
<context>
    <name>hillhop::Imports</name>
    <message>
        <source>Import Terrain</source>
        <translation>导入地形</translation>
    </message>
    <message>
        <source>This is all of the ground. Space plays, and F follows the ball.</source>
        <translation>这是全部地面。按空格播放，按 F 跟随小球。</translation>
    </message>
    <message>
        <source>Import a Log</source>
        <translation>导入记录</translation>
    </message>
    <message>
        <source>The whole log is in view. Space plays, and F follows the ball.</source>
        <translation>整条记录都在视图中。按空格播放，按 F 跟随球。</translation>
    </message>
    <message>
        <source>Import a Table</source>
        <translation>导入表格</translation>
    </message>
    <message>
        <source>Is this table the ground, or the recorded path of a ball?</source>
        <translation>这张表是地面，还是记录下来的球的轨迹？</translation>
    </message>
    <message>
        <source>&amp;Ground</source>
        <translation>地面(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Path</source>
        <translation>轨迹(&amp;P)</translation>
    </message>
    <message>
        <source>The Level Has Changed</source>
        <translation>关卡已更改</translation>
    </message>
    <message>
        <source>%1 has changed, but you have edited its ground here.</source>
        <translation>%1 已更改，但你在这里编辑过它的地面。</translation>
    </message>
    <message>
        <source>&amp;Reload It</source>
        <translation>重新载入(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keep My Edits</source>
        <translation>保留我的编辑(&amp;K)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Levels, logs and scripts (*.tmx *.tmj *.json *.tscn *.svg *.svgz *.csv *.tsv *.txt *.log *.dat *.js);;All files (*)</source>
        <translation>关卡、记录和脚本 (*.tmx *.tmj *.json *.tscn *.svg *.svgz *.csv *.tsv *.txt *.log *.dat *.js);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Cannot Open the Script</source>
        <translation>无法打开脚本</translation>
    </message>
</context>
<context>
    <name>hillhop::JumpChart</name>
    <message>
        <source>How fair each jump is</source>
        <translation>每一跳有多公平</translation>
    </message>
    <message>
        <source>Window of each jump, ms</source>
        <translation>每一跳的松手窗口（ms）</translation>
    </message>
    <message>
        <source>Players still going after it, %</source>
        <translation>此跳之后仍在场的玩家（%）</translation>
    </message>
    <message>
        <source>Jump %1: a window of %2 ms, which %3 % of players hit. Click to go there.</source>
        <translation>第 %1 跳：窗口为 %2 ms，%3 % 的玩家能跳中。点击前往。</translation>
    </message>
    <message>
        <source>Jump %1: no hold lands it. Click to go there.</source>
        <translation>第 %1 跳：按多久都跳不上。点击前往。</translation>
    </message>
    <message>
        <source>Jump %1. Press F to follow the piece again.</source>
        <translation>第 %1 跳。按 F 重新跟随棋子。</translation>
    </message>
</context>
<context>
    <name>hillhop::LegendTool</name>
    <message>
        <source>Click to show or hide it (%1)</source>
        <translation>点击显示或隐藏（%1）</translation>
    </message>
</context>
<context>
    <name>hillhop::LessonBar</name>
    <message>
        <source>Take the Tour</source>
        <translation>开始导览</translation>
    </message>
    <message>
        <source>No, Thanks</source>
        <translation>不用了</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Go to the previous note (Page Up)</source>
        <translation>转到上一条批注（Page Up）</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Go straight to the next note (Page Down)</source>
        <translation>直接转到下一条批注（Page Down）</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>继续播放</translation>
    </message>
    <message>
        <source>Play until a note pauses (Space)</source>
        <translation>播放到下一条会暂停的批注（空格）</translation>
    </message>
    <message>
        <source>Lesson: step %1 of %2</source>
        <translation>小课：第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>New here? A short tour shows the basics.</source>
        <translation>初次使用？简短的导览带你了解基本用法。</translation>
    </message>
</context>
<context>
    <name>hillhop::LevelImportDialog</name>
    <message>
        <source>Layer, class or name</source>
        <translation>图层、类或名称</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状数</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation>%1 的角色</translation>
    </message>
    <message>
        <source>(unnamed)</source>
        <translation>（未命名）</translation>
    </message>
</context>
<context>
    <name>hillhop::LevelWatcher</name>
    <message>
        <source>Reload %1</source>
        <translation>重新载入 %1</translation>
    </message>
    <message>
        <source>Reloaded %1.</source>
        <translation>已重新载入 %1。</translation>
    </message>
</context>
<context>
    <name>hillhop::ListEditor</name>
    <message>
        <source>Add %1</source>
        <translation>添加%1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除%1</translation>
    </message>
</context>
<context>
    <name>hillhop::LogImportDialog</name>
    <message>
        <source>Show it as</source>
        <translation>显示为</translation>
    </message>
    <message>
        <source>the main run</source>
        <translation>主运行</translation>
    </message>
    <message>
        <source>a ghost beside the model</source>
        <translation>模型旁的对照</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>button</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>derived</source>
        <translation>由位置推算</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>the scene&apos;s own</source>
        <translation>场景自己的地面</translation>
    </message>
    <message>
        <source>level, at the log&apos;s y = 0</source>
        <translation>水平地面，在记录的 y = 0 处</translation>
    </message>
    <message>
        <source>level, under its lowest bounce or out of its way</source>
        <translation>水平，在最低的弹跳处之下或不挡路</translation>
    </message>
    <message>
        <source>Times are</source>
        <translation>时间单位</translation>
    </message>
    <message>
        <source>as the table says</source>
        <translation>按表格所写</translation>
    </message>
    <message>
        <source>in seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>in milliseconds</source>
        <translation>毫秒</translation>
    </message>
    <message>
        <source>in microseconds</source>
        <translation>微秒</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>if it has no times</source>
        <translation>表格没有时间时填写</translation>
    </message>
</context>
<context>
    <name>hillhop::LogWatcher</name>
    <message>
        <source>Reload %1</source>
        <translation>重新载入 %1</translation>
    </message>
    <message>
        <source>Reloaded %1.</source>
        <translation>已重新载入 %1。</translation>
    </message>
</context>
<context>
    <name>hillhop::LossBar</name>
    <message>
        <source>%1 %2 %</source>
        <translation>%1 %2%</translation>
    </message>
</context>
<context>
    <name>hillhop::MagnifierTool</name>
    <message>
        <source>Click to go to frame %1</source>
        <translation>单击转到第 %1 帧</translation>
    </message>
</context>
<context>
    <name>hillhop::MainWindow</name>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>曲线图</translation>
    </message>
</context>
<context>
    <name>hillhop::ManualBrowser</name>
    <message>
        <source>Hillhop&apos;s Manual</source>
        <translation>Hillhop 手册（英文）</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The manual is missing: %1</source>
        <translation>找不到手册：%1</translation>
    </message>
</context>
<context>
    <name>hillhop::MapAxis</name>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
</context>
<context>
    <name>hillhop::MapPanel</name>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>分布图</translation>
    </message>
    <message>
        <source>Load a Run</source>
        <translation>载入一次运行</translation>
    </message>
    <message>
        <source>Save the Map</source>
        <translation>保存分布图</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>Cannot Export</source>
        <translation>无法导出</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
</context>
<context>
    <name>hillhop::MapView</name>
    <message>
        <source>Map</source>
        <translation>分布图</translation>
    </message>
    <message>
        <source>A map shows how a result depends on two parameters. A click on it loads that run.</source>
        <translation>分布图显示一项结果如何随两个参数变化。单击图中某处可载入那次运行。</translation>
    </message>
</context>
<context>
    <name>hillhop::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Scr&amp;eenshot…</source>
        <translation>截图(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy Screenshot</source>
        <translation>复制截图(&amp;C)</translation>
    </message>
    <message>
        <source>Copied the screenshot.</source>
        <translation>已复制截图。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Apply Changes from the &amp;Start</source>
        <translation>修改从头生效(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Reset View</source>
        <translation>重置视图(&amp;R)</translation>
    </message>
    <message>
        <source>O&amp;verlays</source>
        <translation>叠加层(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Magnifier or Side View</source>
        <translation>放大镜或侧视图(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Legend</source>
        <translation>图例(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Follow the Desktop</source>
        <translation>跟随桌面</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>语言(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Take the &amp;Tour</source>
        <translation>开始导览(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse</source>
        <translation>按键与鼠标(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Hillhop</source>
        <translation>关于 Hillhop(&amp;A)</translation>
    </message>
    <message>
        <source>About Hillhop</source>
        <translation>关于 Hillhop</translation>
    </message>
    <message>
        <source>Hillhop %1
See why a collision feels as it does, tune it, and take the result away.</source>
        <translation>Hillhop %1
看清碰撞手感的成因，加以调节，并带走结果。</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>播放或暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Frame</source>
        <translation>下一帧(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Frame</source>
        <translation>上一帧(&amp;V)</translation>
    </message>
    <message>
        <source>Next P&amp;hase</source>
        <translation>下一阶段(&amp;H)</translation>
    </message>
    <message>
        <source>Previous Ph&amp;ase</source>
        <translation>上一阶段(&amp;A)</translation>
    </message>
    <message>
        <source>Go to Frame &amp;0</source>
        <translation>回到第 &amp;0 帧</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重新开始(&amp;R)</translation>
    </message>
    <message>
        <source>Next &amp;Event</source>
        <translation>下一个事件(&amp;E)</translation>
    </message>
    <message>
        <source>Previous Even&amp;t</source>
        <translation>上一个事件(&amp;T)</translation>
    </message>
    <message>
        <source>Pa&amp;use On</source>
        <translation>遇到时暂停(&amp;U)</translation>
    </message>
    <message>
        <source>Loop from Here</source>
        <translation>从此处开始循环</translation>
    </message>
    <message>
        <source>Loop to Here</source>
        <translation>循环到此处</translation>
    </message>
    <message>
        <source>Stop &amp;Looping</source>
        <translation>停止循环(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>加快(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>减慢(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Ghost of a Model</source>
        <translation>用另一模型对照(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Remove All Ghosts</source>
        <translation>移除所有对照(&amp;R)</translation>
    </message>
    <message>
        <source>Plot Against &amp;x</source>
        <translation>以 &amp;x 为横轴</translation>
    </message>
    <message>
        <source>Zoom Time &amp;In</source>
        <translation>放大时间轴(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom Time &amp;Out</source>
        <translation>缩小时间轴(&amp;O)</translation>
    </message>
    <message>
        <source>Take the Next &amp;Handle</source>
        <translation>选取下一个控制点(&amp;H)</translation>
    </message>
    <message>
        <source>Take the &amp;Previous Handle</source>
        <translation>选取上一个控制点(&amp;P)</translation>
    </message>
    <message>
        <source>Pan &amp;Left</source>
        <translation>向左平移(&amp;L)</translation>
    </message>
    <message>
        <source>Pan &amp;Right</source>
        <translation>向右平移(&amp;R)</translation>
    </message>
    <message>
        <source>Pan &amp;Up</source>
        <translation>向上平移(&amp;U)</translation>
    </message>
    <message>
        <source>Pan &amp;Down</source>
        <translation>向下平移(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Presets…</source>
        <translation>预设(&amp;P)…</translation>
    </message>
    <message>
        <source>Pr&amp;esent</source>
        <translation>演示(&amp;E)</translation>
    </message>
    <message>
        <source>Reset the La&amp;yout</source>
        <translation>重置布局(&amp;Y)</translation>
    </message>
    <message>
        <source>Overlays Only &amp;When They Matter</source>
        <translation>仅在需要时显示叠加层(&amp;W)</translation>
    </message>
    <message>
        <source>Plot&amp;s</source>
        <translation>曲线图(&amp;S)</translation>
    </message>
    <message>
        <source>Pl&amp;ay View</source>
        <translation>游戏画面(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>批注(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Delete All Notes and Measurements</source>
        <translation>删除全部批注和测量(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Next Note</source>
        <translation>下一条批注(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Note</source>
        <translation>上一条批注(&amp;P)</translation>
    </message>
    <message>
        <source>Start the &amp;True Path from Here</source>
        <translation>从这里开始真实轨迹(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Fit to a Ghost</source>
        <translation>拟合到对照(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>绘制(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Turn the Ground into Paths</source>
        <translation>把地面转为路径(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Smooth Node or Corner</source>
        <translation>平滑节点或尖角(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Close or Open the Path</source>
        <translation>闭合或断开路径(&amp;C)</translation>
    </message>
    <message>
        <source>Choose the &amp;Whole Path</source>
        <translation>选中整条路径(&amp;W)</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>Import a Level or a Table as Ground…</source>
        <translation>把关卡或表格导入为地面…</translation>
    </message>
    <message>
        <source>Import a Log…</source>
        <translation>导入记录…</translation>
    </message>
    <message>
        <source>Import a Script…</source>
        <translation>导入脚本…</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>导出(&amp;X)…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>&amp;Find a Setting, Command or Preset</source>
        <translation>查找设置、命令或预设(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Delete This Frame&apos;s Edits and Press</source>
        <translation>删除本帧的编辑和按键(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>Repla&amp;y with the Same Presses</source>
        <translation>用相同按键重放(&amp;Y)</translation>
    </message>
    <message>
        <source>A&amp;utoplay</source>
        <translation>自动游玩(&amp;U)</translation>
    </message>
    <message>
        <source>Hillhop presses the button for you. Press it yourself to take over.</source>
        <translation>Hillhop 替你按键。自己按一下即可接手。</translation>
    </message>
    <message>
        <source>A pilot presses the button for you. The Skill page chooses how well. (G)</source>
        <translation>由电脑替你按键。在“技巧”页选择它的水平。(G)</translation>
    </message>
    <message>
        <source>&amp;Pin This Run as a Ghost</source>
        <translation>把本次运行固定为对照(&amp;P)</translation>
    </message>
    <message>
        <source>Follow the Ball or Piece</source>
        <translation>跟随小球或棋子</translation>
    </message>
    <message>
        <source>Columns to Plot</source>
        <translation>要绘制的列</translation>
    </message>
    <message>
        <source>Metres and Sec&amp;onds</source>
        <translation>米和秒(&amp;O)</translation>
    </message>
</context>
<context>
    <name>hillhop::NodeTool</name>
    <message>
        <source>Drag to move this bend</source>
        <translation>拖动以移动这段弯道</translation>
    </message>
    <message>
        <source>Drag to bend the path here, or with Shift to move all of it</source>
        <translation>拖动可在此处弯曲路径，按住 Shift 则移动整条路径</translation>
    </message>
    <message>
        <source>Drag the tangent</source>
        <translation>拖动切线</translation>
    </message>
    <message>
        <source>Drag the path</source>
        <translation>拖动路径</translation>
    </message>
    <message>
        <source>Drag the size</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Drag the node</source>
        <translation>拖动节点</translation>
    </message>
    <message>
        <source>%1 with the arrows. + adds a node, Delete deletes it, and Esc lets go.</source>
        <translation>用方向键%1。+ 添加节点，Delete 删除节点，Esc 放开。</translation>
    </message>
    <message>
        <source>%1 with the arrows. Delete deletes it, and Esc lets go.</source>
        <translation>用方向键%1。Delete 删除，Esc 放开。</translation>
    </message>
</context>
<context>
    <name>hillhop::NumberField</name>
    <message>
        <source>&quot;%1&quot; is not a number. Write it like 1234.5.</source>
        <translation>“%1”不是数字。请写成 1234.5 这样的形式。</translation>
    </message>
</context>
<context>
    <name>hillhop::PanTool</name>
    <message>
        <source>Press F to follow again.</source>
        <translation>按 F 恢复跟随。</translation>
    </message>
</context>
<context>
    <name>hillhop::ParamRow</name>
    <message>
        <source>Reset %1</source>
        <translation>重置%1</translation>
    </message>
    <message>
        <source>Back to the value as opened or last saved</source>
        <translation>恢复为打开时或上次保存的值</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>默认值：%1</translation>
    </message>
    <message>
        <source>Pin %1 for a presentation (F11)</source>
        <translation>固定“%1”以供演示（F11）</translation>
    </message>
    <message>
        <source>This applies from frame %1 on. R restarts the run with it.</source>
        <translation>此值从第 %1 帧起生效。按 R 可用它从头运行。</translation>
    </message>
</context>
<context>
    <name>hillhop::ParameterPanel</name>
    <message>
        <source>from this frame</source>
        <translation>从本帧起</translation>
    </message>
    <message>
        <source>from the start</source>
        <translation>从头开始</translation>
    </message>
    <message>
        <source>Changes apply</source>
        <translation>修改生效</translation>
    </message>
    <message>
        <source>Points: %1. Drag one on the canvas, Ctrl+click to add or delete one, or Shift+drag to sketch. Dense points show when you zoom in.</source>
        <translation>点数：%1。在画布上拖动点，Ctrl+单击添加或删除点，Shift+拖动手绘。密集的点需放大后才会显示。</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Listed boxes: %1. Switch on Course ahead in the legend, and drag a box or its edges.</source>
        <translation>已列出的盒子：%1。在图例中打开“前方路线”，即可拖动盒子或它的边。</translation>
    </message>
    <message>
        <source>Nothing by that name in this scene.</source>
        <translation>这个场景里没有叫这个名字的内容。</translation>
    </message>
    <message>
        <source>Search settings, commands, presets</source>
        <translation>搜索设置、命令和预设</translation>
    </message>
    <message>
        <source>Search (Ctrl+F)</source>
        <translation>搜索 (Ctrl+F)</translation>
    </message>
</context>
<context>
    <name>hillhop::PathEditor</name>
    <message>
        <source>Add a Node</source>
        <translation>添加节点</translation>
    </message>
    <message>
        <source>Delete a Node</source>
        <translation>删除节点</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Make a Corner</source>
        <translation>变为尖角</translation>
    </message>
    <message>
        <source>Make Smooth</source>
        <translation>变为平滑</translation>
    </message>
    <message>
        <source>A straight line cannot be closed. Add a node first.</source>
        <translation>直线无法闭合。请先添加一个节点。</translation>
    </message>
    <message>
        <source>Open the Path</source>
        <translation>断开路径</translation>
    </message>
    <message>
        <source>Close the Path</source>
        <translation>闭合路径</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>跳台</translation>
    </message>
    <message>
        <source>Half-pipe</source>
        <translation>U 形池</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>缺口</translation>
    </message>
    <message>
        <source>Click points, Shift+click corners, or drag freehand. Enter ends the path, and its first point closes it.</source>
        <translation>点击加点，Shift+单击加尖角，或拖动手绘。Enter 结束路径，点击起点则闭合。</translation>
    </message>
    <message>
        <source>Click a path to build it in, or elsewhere to stand it alone. Drag to choose its size.</source>
        <translation>点击路径即可接入，点击别处则单独放置。拖动可决定大小。</translation>
    </message>
    <message>
        <source>Drag or click a node, or while paused a path. Dense nodes show when you zoom in.</source>
        <translation>拖动或点击节点，暂停时也可拖动或点击路径。密集的节点放大后才显示。</translation>
    </message>
    <message>
        <source>Change the Surface</source>
        <translation>更改表面</translation>
    </message>
    <message>
        <source>Add a Zone</source>
        <translation>添加区域</translation>
    </message>
    <message>
        <source>Finish Line</source>
        <translation>终点线</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>危险区</translation>
    </message>
    <message>
        <source>Click where the finish line is to stand.</source>
        <translation>点击要放置终点线的位置。</translation>
    </message>
    <message>
        <source>Click points, Shift+click corners, or drag freehand round the zone. Enter closes it.</source>
        <translation>点击放置点，Shift+点击放置拐角，或沿区域拖动手绘。按 Enter 闭合。</translation>
    </message>
</context>
<context>
    <name>hillhop::PathPanel</name>
    <message>
        <source>Use the model %1</source>
        <translation>改用“%1”模型</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Make a Corner</source>
        <translation>变为尖角</translation>
    </message>
    <message>
        <source>Make Smooth</source>
        <translation>变为平滑</translation>
    </message>
    <message>
        <source>Open the Path</source>
        <translation>断开路径</translation>
    </message>
    <message>
        <source>Close the Path</source>
        <translation>闭合路径</translation>
    </message>
</context>
<context>
    <name>hillhop::PenTool</name>
    <message>
        <source>Draw a Path</source>
        <translation>绘制路径</translation>
    </message>
</context>
<context>
    <name>hillhop::PhaseStrip</name>
    <message>
        <source>Phases</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Click a phase, or step through them with Shift+→ and Shift+←.</source>
        <translation>单击一个阶段，或用 Shift+→ 和 Shift+← 逐个查看。</translation>
    </message>
</context>
<context>
    <name>hillhop::PinnedSliders</name>
    <message>
        <source>Sliders that you pin appear here. F11 or Esc goes back.</source>
        <translation>固定的滑块会显示在这里。按 F11 或 Esc 返回。</translation>
    </message>
</context>
<context>
    <name>hillhop::Player</name>
    <message>
        <source>Hold</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Paused. Space plays, and → steps with the button held.</source>
        <translation>已暂停。空格键播放，→ 在按住按键的状态下单步前进。</translation>
    </message>
    <message>
        <source>There is no event within reach.</source>
        <translation>附近没有事件。</translation>
    </message>
    <message>
        <source>There is no later note.</source>
        <translation>后面没有批注了。</translation>
    </message>
    <message>
        <source>There is no earlier note.</source>
        <translation>前面没有批注了。</translation>
    </message>
    <message>
        <source>The log ends here. Space plays it again.</source>
        <translation>记录到此结束。按空格重新播放。</translation>
    </message>
</context>
<context>
    <name>hillhop::PlotsView</name>
    <message>
        <source>Plots</source>
        <translation>曲线图</translation>
    </message>
</context>
<context>
    <name>hillhop::PresetGallery</name>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>All Presets</source>
        <translation>全部预设</translation>
    </message>
</context>
<context>
    <name>hillhop::ReadingsView</name>
    <message>
        <source>Readings</source>
        <translation>读数</translation>
    </message>
    <message>
        <source>Copy the Readings</source>
        <translation>复制读数</translation>
    </message>
</context>
<context>
    <name>hillhop::Recovery</name>
    <message>
        <source>No copy is kept in case of a crash: %1</source>
        <translation>未能保留防崩溃副本：%1</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>未保存的工作</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>以后再说</translation>
    </message>
    <message>
        <source>Recovered the unsaved work.</source>
        <translation>已恢复未保存的工作。</translation>
    </message>
    <message>
        <source>Hillhop ended with unsaved work from %1: %2.</source>
        <translation>Hillhop 退出时留有 %1 的未保存工作：%2。</translation>
    </message>
</context>
<context>
    <name>hillhop::SceneFiles</name>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存的修改</translation>
    </message>
    <message>
        <source>The scene has changes that are not saved.</source>
        <translation>场景有尚未保存的修改。</translation>
    </message>
    <message>
        <source>Open a Scene</source>
        <translation>打开场景</translation>
    </message>
    <message>
        <source>Scenes and exported pictures (*.json *.png *.svg);;All files (*)</source>
        <translation>场景和导出的图片 (*.json *.png *.svg);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Cannot Open the Scene</source>
        <translation>无法打开场景</translation>
    </message>
    <message>
        <source>Save the Scene</source>
        <translation>保存场景</translation>
    </message>
    <message>
        <source>Scenes (*.json)</source>
        <translation>场景 (*.json)</translation>
    </message>
    <message>
        <source>Values were changed during this run.</source>
        <translation>本次运行中修改过数值。</translation>
    </message>
    <message>
        <source>Save the values of this frame as the start values, or the whole recording with each change at its frame?</source>
        <translation>要把本帧的数值存为起始值，还是保存整段记录，让每项修改留在各自的帧？</translation>
    </message>
    <message>
        <source>Current Values</source>
        <translation>当前数值</translation>
    </message>
    <message>
        <source>Whole Recording</source>
        <translation>整段记录</translation>
    </message>
    <message>
        <source>Cannot Save the Scene</source>
        <translation>无法保存场景</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>This is frame %1. The current values leave out the later changes, up to frame %2.</source>
        <translation>现在是第 %1 帧。当前值不包含之后直到第 %2 帧的修改。</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened or saved here.</source>
        <translation>自从在此打开或保存之后，磁盘上的 %1 已被更改。</translation>
    </message>
    <message>
        <source>Overwriting it loses those changes.</source>
        <translation>覆盖它会丢失那些更改。</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
</context>
<context>
    <name>hillhop::ScriptDialog</name>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>This scene carries a script, which has not run. A script has no files and no network, but it is a program: run it only if you trust where it came from.</source>
        <translation>这个场景带有一个脚本，尚未运行。脚本不能访问文件和网络，但它毕竟是程序：请只运行来源可信的脚本。</translation>
    </message>
    <message>
        <source>Run the Script</source>
        <translation>运行脚本</translation>
    </message>
    <message>
        <source>Do Not Run</source>
        <translation>不运行</translation>
    </message>
</context>
<context>
    <name>hillhop::ScriptPanel</name>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Show…</source>
        <translation>查看…</translation>
    </message>
    <message>
        <source>Review and Run…</source>
        <translation>查看并运行…</translation>
    </message>
    <message>
        <source>%1
The version before is still running.</source>
        <translation>%1
仍在运行上一个版本。</translation>
    </message>
    <message>
        <source>It is read again whenever you save it.</source>
        <translation>每次保存后都会重新读取。</translation>
    </message>
    <message>
        <source>To change it, save a copy and open that in your editor. Hillhop reads it again whenever you save it.</source>
        <translation>要修改它，请保存一份副本并用你的编辑器打开。每次保存后 Hillhop 都会重新读取。</translation>
    </message>
    <message>
        <source>Save a Copy to Edit…</source>
        <translation>保存副本以便编辑…</translation>
    </message>
    <message>
        <source>Save the Script</source>
        <translation>保存脚本</translation>
    </message>
    <message>
        <source>Scripts (*.js)</source>
        <translation>脚本 (*.js)</translation>
    </message>
</context>
<context>
    <name>hillhop::ScriptWatcher</name>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>重新载入 %1</translation>
    </message>
    <message>
        <source>Reloaded %1.</source>
        <translation>已重新载入 %1。</translation>
    </message>
</context>
<context>
    <name>hillhop::Scrubber</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Move a Hold</source>
        <translation>移动按键</translation>
    </message>
    <message>
        <source>Draw a Hold</source>
        <translation>绘制按键</translation>
    </message>
    <message>
        <source>Delete the Hold</source>
        <translation>删除这段按键</translation>
    </message>
    <message>
        <source>Remove the Edit</source>
        <translation>移除这项修改</translation>
    </message>
    <message>
        <source>Stop Looping</source>
        <translation>停止循环</translation>
    </message>
    <message>
        <source>Show the Whole Run</source>
        <translation>显示整次运行</translation>
    </message>
</context>
<context>
    <name>hillhop::Session</name>
    <message>
        <source>Change %1</source>
        <translation>修改%1</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>重放</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>The run could not go on: %1</source>
        <translation>运行无法继续：%1</translation>
    </message>
    <message>
        <source>Press F to follow again.</source>
        <translation>按 F 恢复跟随。</translation>
    </message>
    <message>
        <source>The model is now %1 instead of %2: %3</source>
        <translation>模型已由 %2 改为 %1：%3</translation>
    </message>
    <message>
        <source>A ghost is left out. %1</source>
        <translation>已略去一个对照。%1</translation>
    </message>
    <message>
        <source>The true path sets off here. Play on, or step, to compare.</source>
        <translation>真实轨迹从这里出发。继续播放或逐帧前进即可比较。</translation>
    </message>
    <message>
        <source>Note: %1.</source>
        <translation>注意：%1。</translation>
    </message>
    <message>
        <source>Change the Ghosts</source>
        <translation>更改对照</translation>
    </message>
</context>
<context>
    <name>hillhop::ShapeTool</name>
    <message>
        <source>Add: %1</source>
        <translation>添加%1</translation>
    </message>
    <message>
        <source>Drag its diamond to resize it, or its curve to move it.</source>
        <translation>拖动菱形可调整大小，拖动曲线可移动位置。</translation>
    </message>
</context>
<context>
    <name>hillhop::ShortcutSheet</name>
    <message>
        <source>Keys and Mouse</source>
        <translation>按键与鼠标</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>任何位置</translation>
    </message>
    <message>
        <source>Dive or charge</source>
        <translation>俯冲或蓄力</translation>
    </message>
    <message>
        <source>Hold ↓, or the left button on the canvas</source>
        <translation>按住 ↓，或在画布上按住左键</translation>
    </message>
    <message>
        <source>Press the focused button</source>
        <translation>按下有焦点的按钮</translation>
    </message>
    <message>
        <source>Back to the canvas</source>
        <translation>回到画布</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Middle or right drag</source>
        <translation>中键或右键拖动</translation>
    </message>
    <message>
        <source>Add or delete a terrain point</source>
        <translation>添加或删除地形点</translation>
    </message>
    <message>
        <source>Ctrl+click</source>
        <translation>Ctrl+单击</translation>
    </message>
    <message>
        <source>Sketch terrain</source>
        <translation>手绘地形</translation>
    </message>
    <message>
        <source>Shift+drag</source>
        <translation>Shift+拖动</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Middle drag</source>
        <translation>中键拖动</translation>
    </message>
    <message>
        <source>Loop a range</source>
        <translation>循环一段范围</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>双击</translation>
    </message>
    <message>
        <source>Move a slider finely</source>
        <translation>微调滑块</translation>
    </message>
    <message>
        <source>Show or hide an overlay</source>
        <translation>显示或隐藏叠加层</translation>
    </message>
    <message>
        <source>Click it in the legend</source>
        <translation>在图例中点击</translation>
    </message>
    <message>
        <source>Pick up the ball or its velocity</source>
        <translation>拿起球或它的速度箭头</translation>
    </message>
    <message>
        <source>Drag it while paused</source>
        <translation>暂停时拖动</translation>
    </message>
    <message>
        <source>Cancel a drag</source>
        <translation>取消拖动</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Move a node or a tangent</source>
        <translation>移动节点或切线</translation>
    </message>
    <message>
        <source>Drag it; with Ctrl it does not snap</source>
        <translation>拖动；按住 Ctrl 不吸附</translation>
    </message>
    <message>
        <source>Resize a loop or a bend</source>
        <translation>调整圆环或弯道的大小</translation>
    </message>
    <message>
        <source>Drag its diamond</source>
        <translation>拖动它的菱形</translation>
    </message>
    <message>
        <source>Bend a path, or move a loop</source>
        <translation>弯曲路径，或移动圆环</translation>
    </message>
    <message>
        <source>Move a whole path</source>
        <translation>移动整条路径</translation>
    </message>
    <message>
        <source>Add or delete a node</source>
        <translation>添加或删除节点</translation>
    </message>
    <message>
        <source>Switch between smooth and corner</source>
        <translation>在平滑与尖角之间切换</translation>
    </message>
    <message>
        <source>Join or close paths</source>
        <translation>连接或闭合路径</translation>
    </message>
    <message>
        <source>Drag one end onto another</source>
        <translation>把一个端点拖到另一个上</translation>
    </message>
    <message>
        <source>Pen: a point, a corner, freehand</source>
        <translation>画笔：加点、加尖角、手绘</translation>
    </message>
    <message>
        <source>Click, Shift+click, drag</source>
        <translation>单击、Shift+单击、拖动</translation>
    </message>
    <message>
        <source>Pen: end, take back a point, cancel</source>
        <translation>画笔：结束、撤回一点、取消</translation>
    </message>
    <message>
        <source>Aim and place without the mouse</source>
        <translation>不用鼠标瞄准并放置</translation>
    </message>
    <message>
        <source>Arrows, then +</source>
        <translation>方向键，然后按 +</translation>
    </message>
    <message>
        <source>Notes and measurements</source>
        <translation>批注和测量</translation>
    </message>
    <message>
        <source>Move one, or one of its points</source>
        <translation>移动它或它的某个点</translation>
    </message>
    <message>
        <source>Place a point without snapping</source>
        <translation>放置点而不吸附</translation>
    </message>
    <message>
        <source>Ctrl+drag</source>
        <translation>Ctrl+拖动</translation>
    </message>
    <message>
        <source>Edit one</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Choose one without the mouse</source>
        <translation>不用鼠标选中</translation>
    </message>
    <message>
        <source>H, then the arrows, Enter or Delete</source>
        <translation>按 H，再用方向键、Enter 或 Delete</translation>
    </message>
    <message>
        <source>Delete a press or an edit</source>
        <translation>删除一次按键或编辑</translation>
    </message>
</context>
<context>
    <name>hillhop::SidePanel</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>异常</translation>
    </message>
    <message>
        <source>Ghosts</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>分布图</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技巧</translation>
    </message>
    <message>
        <source>Every number of the frame on view</source>
        <translation>当前帧的全部数值</translation>
    </message>
    <message>
        <source>What is wrong with the run, and where its speed went</source>
        <translation>运行中有什么问题，速度损失在哪里</translation>
    </message>
    <message>
        <source>Other runs, drawn beside this one</source>
        <translation>画在旁边的其他运行</translation>
    </message>
    <message>
        <source>One result, over two settings</source>
        <translation>一项结果随两个设置的变化</translation>
    </message>
    <message>
        <source>How much good timing pays</source>
        <translation>时机准确能带来多少好处</translation>
    </message>
    <message>
        <source>Close the Details</source>
        <translation>关闭详情</translation>
    </message>
</context>
<context>
    <name>hillhop::Sketch</name>
    <message>
        <source>Draw Points</source>
        <translation>绘制点</translation>
    </message>
    <message>
        <source>Delete a Point</source>
        <translation>删除点</translation>
    </message>
</context>
<context>
    <name>hillhop::SkillPanel</name>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>Over %1 frames, with the latest settings:</source>
        <translation>按最新的设置，运行 %1 帧：</translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation>电脑玩家</translation>
    </message>
    <message>
        <source>Does good timing pay? Pilots, which are computer players, play this scene, and their results are compared. Autoplay shows the one chosen here.</source>
        <translation>时机准确有用吗？几位电脑玩家各玩一遍这个场景，再比较成绩。“自动游玩”演示这里选中的那一位。</translation>
    </message>
</context>
<context>
    <name>hillhop::StatusBar</name>
    <message>
        <source>%1 · Space pauses · → steps</source>
        <translation>%1 · 空格暂停 · → 步进</translation>
    </message>
    <message>
        <source>Recomputing</source>
        <translation>正在重新计算</translation>
    </message>
</context>
<context>
    <name>hillhop::SurfacePanel</name>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>Click a path for all of it, or a node for the stretch to the next. Shift+click another node to go as far as that.</source>
        <translation>点击路径选中整条，或点击节点选中到下一节点的一段。Shift+点击另一节点可延伸到该处。</translation>
    </message>
    <message>
        <source>Values of</source>
        <translation>表面参数</translation>
    </message>
    <message>
        <source>Remove this surface</source>
        <translation>移除这个表面</translation>
    </message>
    <message>
        <source>Click a path first</source>
        <translation>请先点击一条路径</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>新建…</translation>
    </message>
    <message>
        <source>New Surface</source>
        <translation>新建表面</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
</context>
<context>
    <name>hillhop::TableAxesForm</name>
    <message>
        <source>down, as on screen</source>
        <translation>向下，与屏幕一致</translation>
    </message>
    <message>
        <source>up, as a height</source>
        <translation>向上，表示高度</translation>
    </message>
    <message>
        <source>The table&apos;s y points</source>
        <translation>表中 y 的方向</translation>
    </message>
    <message>
        <source>One unit of the table is</source>
        <translation>表中一个单位等于</translation>
    </message>
    <message>
        <source>The level&apos;s y points</source>
        <translation>关卡的 y 轴方向</translation>
    </message>
    <message>
        <source>One pixel of the level is</source>
        <translation>关卡中一个像素等于</translation>
    </message>
</context>
<context>
    <name>hillhop::TableImportDialog</name>
    <message>
        <source>x is column</source>
        <translation>x 所在列</translation>
    </message>
    <message>
        <source>y is column</source>
        <translation>y 所在列</translation>
    </message>
</context>
<context>
    <name>hillhop::Text</name>
    <message>
        <source>%1 does not fit here; allowed: %2</source>
        <translation>此处不能用 %1；允许：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>“%1”不是数字</translation>
    </message>
    <message>
        <source>this key is given twice</source>
        <translation>此键出现了两次</translation>
    </message>
    <message>
        <source>the sweep has too many runs; allowed: 1e8</source>
        <translation>扫描的运行次数过多；允许：1e8</translation>
    </message>
    <message>
        <source>this model needs Box2D, and hillhop was built without it</source>
        <translation>此模型需要 Box2D，而 hillhop 构建时未包含它</translation>
    </message>
    <message>
        <source>only a %1 scene has this</source>
        <translation>只有 %1 场景才有此项</translation>
    </message>
    <message>
        <source>this column holds numbers, not names</source>
        <translation>此列存放的是数字，不是名称</translation>
    </message>
    <message>
        <source>an object with %1</source>
        <translation>含 %1 的对象</translation>
    </message>
    <message>
        <source>an entry of a list is named by its index, as in %1.0.%2</source>
        <translation>列表项用序号指定，例如 %1.0.%2</translation>
    </message>
    <message>
        <source>unknown key; %1</source>
        <translation>未知的键；%1</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>一个对象</translation>
    </message>
    <message>
        <source>the list has no such entry; its length is %1</source>
        <translation>列表中没有这一项；其长度为 %1</translation>
    </message>
    <message>
        <source>a quote is never closed</source>
        <translation>引号没有闭合</translation>
    </message>
    <message>
        <source>line %1: not valid JSON: %2</source>
        <translation>第 %1 行：不是有效的 JSON：%2</translation>
    </message>
    <message>
        <source>line %1: not valid JSON: %2, at %3</source>
        <translation>第 %1 行：不是有效的 JSON：%2，位于 %3</translation>
    </message>
    <message>
        <source>the nesting is too deep; allowed: 64 levels</source>
        <translation>嵌套过深；允许：64 层</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件是空的</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>缺少“%1”</translation>
    </message>
    <message>
        <source>this picture has no scene in it; only a PNG or SVG that hillhop exported has one</source>
        <translation>这张图片里没有场景；只有 hillhop 导出的 PNG 或 SVG 才有</translation>
    </message>
    <message>
        <source>The method</source>
        <translation>基本方法</translation>
    </message>
    <message>
        <source>A large ball on coarse samples, slowed down so that A, B, D and the push are plain.</source>
        <translation>稀疏采样上的大球，放慢速度，以便看清 A、B、D 和推出过程。</translation>
    </message>
    <message>
        <source>The original demo</source>
        <translation>最初的演示</translation>
    </message>
    <message>
        <source>The classic rules as they were, jolt at the wrap and all.</source>
        <translation>原封不动的经典规则，连回绕时的跳动也保留。</translation>
    </message>
    <message>
        <source>The ball that classic loses</source>
        <translation>经典模型丢失的球</translation>
    </message>
    <message>
        <source>Small and fast, it steps over the samples and falls through the ground.</source>
        <translation>球又小又快，越过采样点，穿透了地面。</translation>
    </message>
    <message>
        <source>One correction, close up</source>
        <translation>一次贴边校准的特写</translation>
    </message>
    <message>
        <source>A hard landing at 1/16 speed. Step through it by phase with Shift+→.</source>
        <translation>以 1/16 倍速播放的重重落地。用 Shift+→ 逐阶段查看。</translation>
    </message>
    <message>
        <source>Endless hills</source>
        <translation>无尽山丘</translation>
    </message>
    <message>
        <source>Dive into each downhill and let go on the rise. A crash costs speed.</source>
        <translation>下坡时俯冲，上坡时松开。撞击会损失速度。</translation>
    </message>
    <message>
        <source>A well-timed dive</source>
        <translation>时机恰好的俯冲</translation>
    </message>
    <message>
        <source>Heavy on the way down and light on the way up, the ball is thrown high.</source>
        <translation>下坡时重，上坡时轻，球被高高抛起。</translation>
    </message>
    <message>
        <source>Half-pipe</source>
        <translation>U 形池</translation>
    </message>
    <message>
        <source>A rolling disc loses nothing. Dive on each descent to pump it higher.</source>
        <translation>滚动的圆盘没有损耗。每次下降时俯冲，可以越荡越高。</translation>
    </message>
    <message>
        <source>Ski jump</source>
        <translation>跳台滑雪</translation>
    </message>
    <message>
        <source>The ball leaves the lip where the support force reaches zero.</source>
        <translation>支持力降到零时，球离开台端。</translation>
    </message>
    <message>
        <source>V valley</source>
        <translation>V 形谷</translation>
    </message>
    <message>
        <source>Between 60° walls the ball comes to rest on two contacts, 2r above the vertex.</source>
        <translation>在两面 60° 的壁之间，球靠两个接触点停在顶点上方 2r 处。</translation>
    </message>
    <message>
        <source>Bouncing ball</source>
        <translation>弹跳的球</translation>
    </message>
    <message>
        <source>Endless bounces in a finite time, each one solved for.</source>
        <translation>有限时间内的无穷次弹跳，每一次都精确求解。</translation>
    </message>
    <message>
        <source>Rolling against sliding</source>
        <translation>滚动与滑动</translation>
    </message>
    <message>
        <source>A hoop puts half its energy into spin, and falls behind a sliding ball.</source>
        <translation>圆环把一半能量用于旋转，因而落后于滑动的球。</translation>
    </message>
    <message>
        <source>Map: where classic loses the ball</source>
        <translation>分布图：经典模型在何处丢球</translation>
    </message>
    <message>
        <source>Over starting speed and radius. Click a cell to watch that run.</source>
        <translation>按初速度和半径绘制。单击一格可观看那次运行。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>游玩</translation>
    </message>
    <message>
        <source>Hold to charge and release to jump. Each box reached scores one.</source>
        <translation>按住蓄力，松开起跳。每到达一个盒子得一分。</translation>
    </message>
    <message>
        <source>The measured region</source>
        <translation>实测区域</translation>
    </message>
    <message>
        <source>The original game&apos;s own four corners, which are not quite a rhombus.</source>
        <translation>原游戏自己的四个角，并非严格的菱形。</translation>
    </message>
    <message>
        <source>A real topple</source>
        <translation>真实的倾倒</translation>
    </message>
    <message>
        <source>Map: the outcomes</source>
        <translation>分布图：各种结果</translation>
    </message>
    <message>
        <source>Over distance and offset, with Box2D deciding, so that all nine show. Click a cell to watch that jump.</source>
        <translation>按距离和偏移绘制，由 Box2D 决定，因此九种结果都会出现。单击一格可观看那一跳。</translation>
    </message>
    <message>
        <source>a whole number of frames, 0 to 1e15</source>
        <translation>整数帧，0 到 1e15</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>一个列表</translation>
    </message>
    <message>
        <source>[from, to], with from ≤ to</source>
        <translation>[from, to]，且 from ≤ to</translation>
    </message>
    <message>
        <source>an edit cannot change the length of a list</source>
        <translation>修改不能改变列表的长度</translation>
    </message>
    <message>
        <source>a parameter&apos;s key</source>
        <translation>参数的键</translation>
    </message>
    <message>
        <source>format %1 is newer than this program, which reads format %2</source>
        <translation>格式 %1 比本程序新，本程序读取格式 %2</translation>
    </message>
    <message>
        <source>a scene, which is a JSON object</source>
        <translation>一个场景，即 JSON 对象</translation>
    </message>
    <message>
        <source>this is not a single value</source>
        <translation>这不是单个数值</translation>
    </message>
    <message>
        <source>no such file, scene or preset; %1</source>
        <translation>没有这个文件、场景或预设；%1</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>no row has two numbers; allowed: x and y, with a comma, semicolon or tab between</source>
        <translation>没有哪一行含有两个数字；允许：x 和 y，用逗号、分号或制表符分隔</translation>
    </message>
    <message>
        <source>two columns are named %1</source>
        <translation>有两列都叫 %1</translation>
    </message>
    <message>
        <source>the table has both decimal points and decimal commas</source>
        <translation>表中同时用了小数点和小数逗号</translation>
    </message>
    <message>
        <source>the comma could mark decimals or thousands; write the numbers with a point</source>
        <translation>逗号既可能表示小数也可能表示千位；请用小数点书写数字</translation>
    </message>
    <message>
        <source>there are too many points; allowed: 1,000,000</source>
        <translation>点太多；允许：1,000,000</translation>
    </message>
    <message>
        <source>x repeats that of the point before it</source>
        <translation>x 与前一个点重复</translation>
    </message>
    <message>
        <source>x doubles back; it must only rise or only fall</source>
        <translation>x 折返了；它只能一直增大或一直减小</translation>
    </message>
    <message>
        <source>there are more numbers than the header has columns; decimal commas need semicolons between columns</source>
        <translation>数字比表头的列还多；使用小数逗号时，列之间须用分号</translation>
    </message>
    <message>
        <source>a point needs both x and y</source>
        <translation>每个点都需要 x 和 y</translation>
    </message>
    <message>
        <source>%1 is out of range; allowed: %2</source>
        <translation>%1 超出范围；允许：%2</translation>
    </message>
    <message>
        <source>the ground needs at least one point</source>
        <translation>地面至少需要一个点</translation>
    </message>
    <message>
        <source>the file is too large; allowed: up to 256 MiB</source>
        <translation>文件太大；允许：最多 256 MiB</translation>
    </message>
    <message>
        <source>cannot read the file: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The rules that move the scene.</source>
        <translation>驱动场景的规则。</translation>
    </message>
    <message>
        <source>Frame time</source>
        <translation>帧时长</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦</translation>
    </message>
    <message>
        <source>Coulomb&apos;s coefficient: the most grip for each unit of support.</source>
        <translation>库仑系数：每单位支持力所能提供的最大摩擦力。</translation>
    </message>
    <message>
        <source>The share of the approach speed that an impact gives back.</source>
        <translation>碰撞返还的接近速度的比例。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>To the right.</source>
        <translation>向右为正。</translation>
    </message>
    <message>
        <source>Downwards.</source>
        <translation>向下为正。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>px/frame</source>
        <translation>px/帧</translation>
    </message>
    <message>
        <source>px/frame²</source>
        <translation>px/帧²</translation>
    </message>
    <message>
        <source>px²/frame²</source>
        <translation>px²/帧²</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a list of %1 to %2 objects</source>
        <translation>含 %1 到 %2 个对象的列表</translation>
    </message>
    <message>
        <source>a list of %1 to %2 [x, y] pairs</source>
        <translation>含 %1 到 %2 个 [x, y] 的列表</translation>
    </message>
    <message>
        <source>a whole number, %1 to %2</source>
        <translation>整数，%1 到 %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>%1 to %2 %3</source>
        <translation>%1 到 %2 %3</translation>
    </message>
    <message>
        <source>%1 is not a finite number; allowed: %2</source>
        <translation>%1 不是有限的数；允许：%2</translation>
    </message>
    <message>
        <source>the list has %1 entries; allowed: %2</source>
        <translation>列表有 %1 项；允许：%2</translation>
    </message>
    <message>
        <source>%1 is not a whole number; allowed: %2</source>
        <translation>%1 不是整数；允许：%2</translation>
    </message>
    <message>
        <source>%1 is above %2, which is %3</source>
        <translation>%1 大于 %2 的值 %3</translation>
    </message>
    <message>
        <source>After the move</source>
        <translation>移动之后</translation>
    </message>
    <message>
        <source>Collision points: %1</source>
        <translation>碰撞点：%1</translation>
    </message>
    <message>
        <source>to O</source>
        <translation>指向 O</translation>
    </message>
    <message>
        <source>move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>detect</source>
        <translation>检测</translation>
    </message>
    <message>
        <source>chord</source>
        <translation>取弦</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>AB runs downhill: the ball turns along it and gains speed.</source>
        <translation>AB 是下坡：球转向它并加速。</translation>
    </message>
    <message>
        <source>AB is level: the speed stays as it is.</source>
        <translation>AB 是水平的：速率不变。</translation>
    </message>
    <message>
        <source>The ball turns along AB. Only the frame&apos;s first contact changes its speed.</source>
        <translation>球转向 AB。只有本帧的第一次接触会改变速率。</translation>
    </message>
    <message>
        <source>One point gives no direction, so the ball drops again.</source>
        <translation>一个点给不出方向，所以球再次下落。</translation>
    </message>
    <message>
        <source>The ground rises more steeply than 80°: it is a wall.</source>
        <translation>地面上升陡于 80°：这是一面墙。</translation>
    </message>
    <message>
        <source>The start. Step forwards to see the first move.</source>
        <translation>起点。向前步进可看到第一次移动。</translation>
    </message>
    <message>
        <source>The ball is too slow to climb out, and has stalled.</source>
        <translation>球太慢，爬不出去，已经停滞。</translation>
    </message>
    <message>
        <source>Classic pushes the ball out from the nearest point N, and ignores D.</source>
        <translation>经典模型从最近点 N 把球推出，不使用 D。</translation>
    </message>
    <message>
        <source>The ball is pushed out by C→D, until the midpoint D of AB is on its rim.</source>
        <translation>球沿 C→D 被推出，直到 AB 的中点 D 落在球缘上。</translation>
    </message>
    <message>
        <source>Collision points</source>
        <translation>碰撞点</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>推出量</translation>
    </message>
    <message>
        <source>sub-step %1 of %2</source>
        <translation>子步 %1/%2</translation>
    </message>
    <message>
        <source>sub-step %1 of %2, pass %3</source>
        <translation>子步 %1/%2，第 %3 轮</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>Slope of AB</source>
        <translation>AB 的斜率</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>间隙</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>接触点</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法线</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>支持力</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>转速</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>滑移</translation>
    </message>
    <message>
        <source>Box2D sees the hill as flat facets, and the ball loses a little energy at each.</source>
        <translation>Box2D 把山丘看作一段段平面，球每过一段就损失一点能量。</translation>
    </message>
    <message>
        <source>Box2D adds gravity to the velocity, then moves the ball in a straight line.</source>
        <translation>Box2D 先把重力加到速度上，再让球沿直线移动。</translation>
    </message>
    <message>
        <source>fly</source>
        <translation>飞行</translation>
    </message>
    <message>
        <source>slide</source>
        <translation>滑落</translation>
    </message>
    <message>
        <source>roll</source>
        <translation>滚动</translation>
    </message>
    <message>
        <source>rest</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>The ball flies on a parabola.</source>
        <translation>球沿抛物线飞行。</translation>
    </message>
    <message>
        <source>The ball slides along the curve, for as long as the ground has to push.</source>
        <translation>只要地面还在推它，球就沿曲线滑动。</translation>
    </message>
    <message>
        <source>The ball rolls: friction keeps its rim from slipping.</source>
        <translation>球在滚动：摩擦力使球缘不打滑。</translation>
    </message>
    <message>
        <source>The ball is at rest.</source>
        <translation>球静止了。</translation>
    </message>
    <message>
        <source>The ball is wedged between two contacts.</source>
        <translation>球卡在两个接触点之间。</translation>
    </message>
    <message>
        <source>From here on the ground would have to pull, so the ball leaves it.</source>
        <translation>从这里起地面必须拉住球才行，所以球离开地面。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>着地</translation>
    </message>
    <message>
        <source>Take-off</source>
        <translation>起飞</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>回绕</translation>
    </message>
    <message>
        <source>Sunk</source>
        <translation>下陷</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>丢失</translation>
    </message>
    <message>
        <source>Jolt</source>
        <translation>跳动</translation>
    </message>
    <message>
        <source>Surge</source>
        <translation>能量突增</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Path ahead</source>
        <translation>前方路径</translation>
    </message>
    <message>
        <source>Terrain samples</source>
        <translation>地形采样点</translation>
    </message>
    <message>
        <source>Chord AB</source>
        <translation>弦 AB</translation>
    </message>
    <message>
        <source>Midpoint D</source>
        <translation>中点 D</translation>
    </message>
    <message>
        <source>Centre O</source>
        <translation>球心 O</translation>
    </message>
    <message>
        <source>Rim point C</source>
        <translation>球缘点 C</translation>
    </message>
    <message>
        <source>Before the push</source>
        <translation>推出之前</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>贴边校准</translation>
    </message>
    <message>
        <source>Support force</source>
        <translation>支持力</translation>
    </message>
    <message>
        <source>Edit this ground as points</source>
        <translation>把此地面转为可编辑的点</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>山丘</translation>
    </message>
    <message>
        <source>Hold ↓ or the mouse button to dive</source>
        <translation>按住 ↓ 或鼠标键俯冲</translation>
    </message>
    <message>
        <source>Drag the ball&apos;s start</source>
        <translation>拖动球的起点</translation>
    </message>
    <message>
        <source>Drag the starting velocity</source>
        <translation>拖动初速度</translation>
    </message>
    <message>
        <source>Drag point %1</source>
        <translation>拖动点 %1</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>The original demo, flaws included.</source>
        <translation>最初的演示，包括其缺陷。</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>弦法</translation>
    </message>
    <message>
        <source>The chord AB steers the ball, and its midpoint D pushes the ball out.</source>
        <translation>弦 AB 引导球的方向，其中点 D 把球推出。</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>What a real disc does on the true curve.</source>
        <translation>真实圆盘在真实曲线上的运动。</translation>
    </message>
    <message>
        <source>Box2D</source>
        <translation>Box2D</translation>
    </message>
    <message>
        <source>What a game engine does, on facets.</source>
        <translation>游戏引擎在分段平面上的做法。</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>振幅</translation>
    </message>
    <message>
        <source>Half the height from a valley of this wave to its crest.</source>
        <translation>此波从波谷到波峰高度的一半。</translation>
    </message>
    <message>
        <source>Wavelength</source>
        <translation>波长</translation>
    </message>
    <message>
        <source>The distance from one crest to the next.</source>
        <translation>相邻两个波峰之间的距离。</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>相位</translation>
    </message>
    <message>
        <source>Slides the wave sideways. At 0 it has a valley at x = 0.</source>
        <translation>左右平移此波。为 0 时，x = 0 处是波谷。</translation>
    </message>
    <message>
        <source>Each seed gives other hills.</source>
        <translation>每个种子生成不同的山丘。</translation>
    </message>
    <message>
        <source>Hill width</source>
        <translation>山丘宽度</translation>
    </message>
    <message>
        <source>The mean distance from one crest to the next.</source>
        <translation>相邻两个山顶之间的平均距离。</translation>
    </message>
    <message>
        <source>Hill height</source>
        <translation>山丘高度</translation>
    </message>
    <message>
        <source>From valley to crest, for the tallest hills.</source>
        <translation>最高的山丘从谷底到山顶的高度。</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>变化程度</translation>
    </message>
    <message>
        <source>How much the hills differ in width and height. At 0 they are all alike.</source>
        <translation>各山丘宽度和高度的差异。为 0 时完全相同。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>The ground goes through these, in order of x, and is level beyond both ends.</source>
        <translation>地面按 x 的顺序经过这些点，两端之外保持水平。</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Joins the points by a spline that never overshoots them.</source>
        <translation>用不会过冲的样条连接各点。</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>How the ground is made.</source>
        <translation>地面的生成方式。</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波形</translation>
    </message>
    <message>
        <source>A sum of cosine waves.</source>
        <translation>若干余弦波之和。</translation>
    </message>
    <message>
        <source>Seeded hills of varying width and height.</source>
        <translation>由种子生成、宽高各异的山丘。</translation>
    </message>
    <message>
        <source>Drawn on the canvas, or read from a table.</source>
        <translation>在画布上绘制，或从表格读取。</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波</translation>
    </message>
    <message>
        <source>Cosine waves that add up to the ground.</source>
        <translation>叠加成地面的余弦波。</translation>
    </message>
    <message>
        <source>The ground&apos;s mean y at x = 0. Larger is lower.</source>
        <translation>x = 0 处地面的平均 y。越大越低。</translation>
    </message>
    <message>
        <source>Tilts the whole ground. Above 0 it falls to the right.</source>
        <translation>使整个地面倾斜。大于 0 时向右下降。</translation>
    </message>
    <message>
        <source>The distance along x between the samples, or the width of Box2D&apos;s facets.</source>
        <translation>采样点沿 x 的间距，或 Box2D 每段平面的宽度。</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>球</translation>
    </message>
    <message>
        <source>The ball&apos;s radius, r.</source>
        <translation>球的半径 r。</translation>
    </message>
    <message>
        <source>Where the centre starts, to the right.</source>
        <translation>球心的起始位置，向右为正。</translation>
    </message>
    <message>
        <source>Where the centre starts, downwards.</source>
        <translation>球心的起始位置，向下为正。</translation>
    </message>
    <message>
        <source>The starting velocity, to the right.</source>
        <translation>初速度，向右为正。</translation>
    </message>
    <message>
        <source>The starting velocity, downwards.</source>
        <translation>初速度，向下为正。</translation>
    </message>
    <message>
        <source>The speed v along the ground never falls below this.</source>
        <translation>沿地面的速率 v 不会低于此值。</translation>
    </message>
    <message>
        <source>The speed v along the ground never rises above this.</source>
        <translation>沿地面的速率 v 不会高于此值。</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Gravity while the button is up.</source>
        <translation>松开按键时的重力。</translation>
    </message>
    <message>
        <source>Gravity while the button is held.</source>
        <translation>按住按键时的重力。</translation>
    </message>
    <message>
        <source>Arcade rules</source>
        <translation>街机规则</translation>
    </message>
    <message>
        <source>Speed gained in each frame on a downhill.</source>
        <translation>下坡时每帧增加的速率。</translation>
    </message>
    <message>
        <source>The share of speed lost in each frame on an uphill, times the falling speed.</source>
        <translation>上坡时每帧损失的速率比例，再乘以下落速度。</translation>
    </message>
    <message>
        <source>Speed lost in every frame.</source>
        <translation>每帧都会损失的速率。</translation>
    </message>
    <message>
        <source>Dive boost</source>
        <translation>俯冲倍率</translation>
    </message>
    <message>
        <source>Multiplies gain and loss while the button is held.</source>
        <translation>按住按键时增速和损耗的倍数。</translation>
    </message>
    <message>
        <source>How much more a crash costs than a graze. At 1, landing square on takes all the speed.</source>
        <translation>撞击比擦过多损失多少。为 1 时，垂直着地会损失全部速率。</translation>
    </message>
    <message>
        <source>The ball returns to x = 0 here, and the samples end. 0 turns that off.</source>
        <translation>球在此处回到 x = 0，采样点也到此为止。0 表示不回绕。</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>I / (m·r²): 0 slides without turning, 0.4 is a sphere, 0.5 a disc, 1 a hoop.</source>
        <translation>I / (m·r²)：0 为只滑不转，0.4 为球体，0.5 为圆盘，1 为圆环。</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Drag corner %1 of the region</source>
        <translation>拖动区域的角 %1</translation>
    </message>
    <message>
        <source>Drag the gap</source>
        <translation>拖动间距</translation>
    </message>
    <message>
        <source>Drag the box&apos;s height</source>
        <translation>拖动盒子的高度</translation>
    </message>
    <message>
        <source>Drag the piece&apos;s radius</source>
        <translation>拖动棋子的半径</translation>
    </message>
    <message>
        <source>Drag the box&apos;s length</source>
        <translation>拖动盒子的长度</translation>
    </message>
    <message>
        <source>Drag the box&apos;s width</source>
        <translation>拖动盒子的宽度</translation>
    </message>
    <message>
        <source>Drag the landing point</source>
        <translation>拖动落点</translation>
    </message>
    <message>
        <source>Side view</source>
        <translation>侧视图</translation>
    </message>
    <message>
        <source>Topple on air</source>
        <translation>悬空倾倒</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>弧线</translation>
    </message>
    <message>
        <source>Outcome zones</source>
        <translation>结果分区</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>质心</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>支点</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>接触点</translation>
    </message>
    <message>
        <source>Shape the corners</source>
        <translation>调整四个角</translation>
    </message>
    <message>
        <source>Back to length and width</source>
        <translation>改回长度和宽度</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>跳跃</translation>
    </message>
    <message>
        <source>Hold ↓ or the mouse button to charge</source>
        <translation>按住 ↓ 或鼠标键蓄力</translation>
    </message>
    <message>
        <source>Score %1
Press to try again</source>
        <translation>得分 %1
按键再试一次</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>得分 %1</translation>
    </message>
    <message>
        <source>Hold the button to charge, and release it to jump.</source>
        <translation>按住按键蓄力，松开起跳。</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>底座</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>it is flat: corner %1 is in line with its neighbours</source>
        <translation>区域是扁的：角 %1 与相邻两角共线</translation>
    </message>
    <message>
        <source>it is crossed: two of its edges intersect</source>
        <translation>区域自相交：有两条边交叉</translation>
    </message>
    <message>
        <source>it is concave at corner %1; it must be convex</source>
        <translation>区域在角 %1 处是凹的；它必须是凸的</translation>
    </message>
    <message>
        <source>it is concave, and its corners run anticlockwise</source>
        <translation>区域是凹的，且各角按逆时针排列</translation>
    </message>
    <message>
        <source>its corners run anticlockwise; the order is top, right, bottom, left</source>
        <translation>各角按逆时针排列；顺序应为上、右、下、左</translation>
    </message>
    <message>
        <source>Nearest edge</source>
        <translation>最近的边</translation>
    </message>
    <message>
        <source>Mass beyond the edge</source>
        <translation>质心超出边缘</translation>
    </message>
    <message>
        <source>Greatest tilt</source>
        <translation>最大倾角</translation>
    </message>
    <message>
        <source>The original game&apos;s nine outcomes, each with a scripted fall.</source>
        <translation>原游戏的九种结果，各有预设的掉落动作。</translation>
    </message>
    <message>
        <source>Rigid</source>
        <translation>刚体</translation>
    </message>
    <message>
        <source>Box2D decides, in the section through the landing point.</source>
        <translation>由 Box2D 在经过落点的截面内决定。</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>盒子</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>角</translation>
    </message>
    <message>
        <source>None, or the top&apos;s four corners on screen from its centre: top, right, bottom, left.</source>
        <translation>留空，或给出顶面四角在屏幕上相对中心的位置：上、右、下、左。</translation>
    </message>
    <message>
        <source>A box&apos;s size along R, the ground axis that runs up to the right.</source>
        <translation>盒子沿 R 的尺寸，R 是指向右上方的地面轴。</translation>
    </message>
    <message>
        <source>A box&apos;s size along L, the ground axis that runs up to the left.</source>
        <translation>盒子沿 L 的尺寸，L 是指向左上方的地面轴。</translation>
    </message>
    <message>
        <source>From the floor to the top of a box.</source>
        <translation>从地板到盒子顶面的距离。</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>棋子</translation>
    </message>
    <message>
        <source>Of the piece&apos;s foot, r. Less than this beyond an edge, the piece topples.</source>
        <translation>棋子底座的半径 r。超出边缘不到此距离时，棋子会倾倒。</translation>
    </message>
    <message>
        <source>How tall the piece is.</source>
        <translation>棋子的高度。</translation>
    </message>
    <message>
        <source>First jump</source>
        <translation>第一跳</translation>
    </message>
    <message>
        <source>The way to the first target.</source>
        <translation>第一个目标所在的方向。</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>From the centre of the start box to the centre of the first target.</source>
        <translation>从起始盒子中心到第一个目标中心的距离。</translation>
    </message>
    <message>
        <source>How far the piece flies. At 0 it waits for the player.</source>
        <translation>棋子飞多远。为 0 时等待玩家操作。</translation>
    </message>
    <message>
        <source>How far it strays along the other axis.</source>
        <translation>沿另一条轴偏离多远。</translation>
    </message>
    <message>
        <source>Topple</source>
        <translation>倾倒</translation>
    </message>
    <message>
        <source>How long a straight fall to the floor takes.</source>
        <translation>直接掉到地板所需的时间。</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>物理</translation>
    </message>
    <message>
        <source>Gravity from touchdown on.</source>
        <translation>触地之后的重力。</translation>
    </message>
    <message>
        <source>The share of its forward speed that the piece keeps at touchdown.</source>
        <translation>触地时棋子保留的前进速度比例。</translation>
    </message>
    <message>
        <source>Flight</source>
        <translation>飞行</translation>
    </message>
    <message>
        <source>Arc height</source>
        <translation>弧线高度</translation>
    </message>
    <message>
        <source>How high the foot rises above the tops.</source>
        <translation>底座升到顶面以上多高。</translation>
    </message>
    <message>
        <source>How many frames a flight takes.</source>
        <translation>一次飞行需要多少帧。</translation>
    </message>
    <message>
        <source>Charge rate</source>
        <translation>蓄力速率</translation>
    </message>
    <message>
        <source>The distance gained for each frame that the button is held.</source>
        <translation>按键每按住一帧增加的距离。</translation>
    </message>
    <message>
        <source>No charge jumps further than this.</source>
        <translation>无论怎样蓄力都不会超过此距离。</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>Decides the gaps and turns of the boxes to come.</source>
        <translation>决定后续盒子的间距和转向。</translation>
    </message>
    <message>
        <source>The shortest gap to a new target. It grows if the boxes would touch.</source>
        <translation>到新目标的最短间距。若盒子会相碰则自动加大。</translation>
    </message>
    <message>
        <source>The longest gap to a new target.</source>
        <translation>到新目标的最长间距。</translation>
    </message>
    <message>
        <source>four corners, or none</source>
        <translation>四个角，或者留空</translation>
    </message>
    <message>
        <source>x = %1 comes after x = %2; the points must be sorted by x</source>
        <translation>x = %1 排在 x = %2 之后；各点必须按 x 排序</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>cancelled; nothing was written</source>
        <translation>已取消；没有写入任何内容</translation>
    </message>
    <message>
        <source>did you mean &quot;%1&quot;?</source>
        <translation>是指“%1”吗？</translation>
    </message>
    <message>
        <source>did you mean &quot;%1&quot;? Allowed: %2</source>
        <translation>是指“%1”吗？允许：%2</translation>
    </message>
    <message>
        <source>allowed: %1</source>
        <translation>允许：%1</translation>
    </message>
    <message>
        <source>Pinned: other %1</source>
        <translation>已固定：%1 不同</translation>
    </message>
    <message>
        <source>Pinned: %1 = %2</source>
        <translation>已固定：%1 = %2</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>this applies from the start and cannot be an edit</source>
        <translation>此项从头生效，不能作为中途修改</translation>
    </message>
    <message>
        <source>edited twice at frame %1; allowed: one edit per key and frame</source>
        <translation>在第 %1 帧被修改了两次；允许：每个键每帧一次</translation>
    </message>
    <message>
        <source>edit at frame %1: %2</source>
        <translation>第 %1 帧的修改：%2</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>the picture could not be encoded as %1</source>
        <translation>无法将图片编码为 %1</translation>
    </message>
    <message>
        <source>the strobe has too many exposures; allowed: 2000</source>
        <translation>频闪的曝光次数过多；允许：2000</translation>
    </message>
    <message>
        <source>there is nothing to magnify at frame %1; choose a frame with a contact</source>
        <translation>第 %1 帧没有可放大的内容；请选择有接触的帧</translation>
    </message>
    <message>
        <source>a map needs two varied keys, with at most 4096 values each</source>
        <translation>分布图需要两个变化的键，每个最多 4096 个值</translation>
    </message>
    <message>
        <source>there is not enough memory for a picture this large</source>
        <translation>内存不足，无法生成这么大的图片</translation>
    </message>
    <message>
        <source>x = %1 repeats the x before it; allowed: over 1e-6 further right</source>
        <translation>x = %1 与前一个 x 重复；允许：向右超过 1e-6</translation>
    </message>
    <message>
        <source>Stepped over the ground</source>
        <translation>跨过了地面</translation>
    </message>
    <message>
        <source>AB runs uphill: the ball turns along it, and may lose speed.</source>
        <translation>AB 是上坡：球沿它转向，并可能减速。</translation>
    </message>
    <message>
        <source>Touchdown</source>
        <translation>触地</translation>
    </message>
    <message>
        <source>Score %1
Let go, then press again</source>
        <translation>得分 %1
松开，然后再按</translation>
    </message>
    <message>
        <source>This press put the piece back. The next one charges.</source>
        <translation>这次按键把棋子放回了原位。下一次按键才会蓄力。</translation>
    </message>
    <message>
        <source>a picture&apos;s scene needs libpng and pugixml, and hillhop was built without them</source>
        <translation>读取图片中的场景需要 libpng 和 pugixml，而 hillhop 构建时未包含它们</translation>
    </message>
    <message>
        <source>the picture is damaged or cut short: %1</source>
        <translation>图片已损坏或不完整：%1</translation>
    </message>
    <message>
        <source>While there are ghosts, classic runs without its wrap.</source>
        <translation>显示对照时，经典模型不回绕。</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>an unknown error</source>
        <translation>未知错误</translation>
    </message>
    <message>
        <source>there are too many columns; allowed: 16,384</source>
        <translation>列太多；最多 16,384 列</translation>
    </message>
    <message>
        <source>there are too many values outside long lists; allowed: 100,000</source>
        <translation>长列表之外的值太多；最多 100,000 个</translation>
    </message>
    <message>
        <source>x and y cannot be the same column</source>
        <translation>x 和 y 不能是同一列</translation>
    </message>
    <message>
        <source>x is taken from column %1, and y from column %2</source>
        <translation>x 取自第 %1 列，y 取自第 %2 列</translation>
    </message>
    <message>
        <source>line %1 is left out as a title, a comment or units</source>
        <translation>第 %1 行被当作标题、注释或单位，未读取</translation>
    </message>
    <message>
        <source>line %1 and %2 more are left out as titles, comments or units</source>
        <translation>第 %1 行及另外 %2 行被当作标题、注释或单位，未读取</translation>
    </message>
    <message>
        <source>line %1: the point is taken to mark decimals, not thousands</source>
        <translation>第 %1 行：句点被当作小数点，而不是千位分隔符</translation>
    </message>
    <message>
        <source>one point has no width to fit</source>
        <translation>只有一个点，没有宽度可供缩放</translation>
    </message>
    <message>
        <source>the ball starts at x = %1, on level ground beyond the table, which runs from %2 to %3</source>
        <translation>小球从 x = %1 出发，位于表格范围（%2 到 %3）之外的平地上</translation>
    </message>
    <message>
        <source>before the ground changed</source>
        <translation>地面改变之前</translation>
    </message>
    <message>
        <source>after the ground changes</source>
        <translation>地面改变之后</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>点数：%1</translation>
    </message>
    <message>
        <source>Ground between the samples</source>
        <translation>采样点之间的地面</translation>
    </message>
    <message>
        <source>Taken back</source>
        <translation>已撤回</translation>
    </message>
    <message>
        <source>curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>take back</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>The ball has stopped, and slides down to where the ground holds it.</source>
        <translation>球已停止前进，正滑向地面能托住它的位置。</translation>
    </message>
    <message>
        <source>Ground between the samples is too far inside the rim. Its nearest point serves as A, B and D.</source>
        <translation>采样点之间的地面陷入球的边缘过深。以其最近点作为 A、B 和 D。</translation>
    </message>
    <message>
        <source>The pushes went underground, or further than the move accounts for, so they are taken back.</source>
        <translation>推移使球进入地下，或超出了这次移动所能解释的距离，因此被撤回。</translation>
    </message>
    <message>
        <source>No push frees the ball: it is wedged, and stops where the sub-step began.</source>
        <translation>任何推移都无法使球脱出：它被卡住，停在本子步开始的位置。</translation>
    </message>
    <message>
        <source>Landed</source>
        <translation>成功落脚</translation>
    </message>
    <message>
        <source>See the method</source>
        <translation>看懂方法</translation>
    </message>
    <message>
        <source>Real physics</source>
        <translation>真实物理</translation>
    </message>
    <message>
        <source>The nine landings</source>
        <translation>九种落地</translation>
    </message>
    <message>
        <source>Bounciness</source>
        <translation>弹性</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <translation>%1 %2：%3</translation>
    </message>
    <message>
        <source>Speed is what the ball keeps for its heading. It gets no further, so its Velocity is only its fall.</source>
        <translation>速率是球沿行进方向保留的快慢。它已无法前进，所以速度只剩下落的部分。</translation>
    </message>
    <message>
        <source>Speed is along the heading alone. Velocity adds the fall, so its length differs while the ball falls.</source>
        <translation>速率只算行进方向。速度还包括下落，所以球下落时两者大小不同。</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>new direction</source>
        <translation>新方向</translation>
    </message>
    <message>
        <source>A wall has stopped the ball. It keeps its speed, but gets no further.</source>
        <translation>墙挡住了球。它保持速率，但无法再前进。</translation>
    </message>
    <message>
        <source>No sample is inside the ball: nothing to correct.</source>
        <translation>球内没有采样点，无需校准。</translation>
    </message>
    <message>
        <source>First point A</source>
        <translation>第一个点 A</translation>
    </message>
    <message>
        <source>Last point B</source>
        <translation>最后一个点 B</translation>
    </message>
    <message>
        <source>Nearest point N</source>
        <translation>最近点 N</translation>
    </message>
    <message>
        <source>From O to N</source>
        <translation>O 到 N 的距离</translation>
    </message>
    <message>
        <source>From O to D</source>
        <translation>O 到 D 的距离</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>行进速度</translation>
    </message>
    <message>
        <source>Falling speed</source>
        <translation>下落速度</translation>
    </message>
    <message>
        <source>The move stepped over the ground: no sample is inside the ball where it ends.</source>
        <translation>这次移动越过了地面：终点处球内没有采样点。</translation>
    </message>
    <message>
        <source>Ball radius</source>
        <translation>球的半径</translation>
    </message>
    <message>
        <source>The ball moves along its heading and falls, for this sub-step&apos;s share of the frame.</source>
        <translation>球沿行进方向移动并下落，时长为本子步在一帧中所占的份额。</translation>
    </message>
    <message>
        <source>The samples inside the ball are the collision points.</source>
        <translation>球内的采样点就是碰撞点。</translation>
    </message>
    <message>
        <source>Change of speed</source>
        <translation>速率变化</translation>
    </message>
    <message>
        <source>Speed gained downhill</source>
        <translation>下坡加速</translation>
    </message>
    <message>
        <source>Speed lost uphill</source>
        <translation>上坡减速</translation>
    </message>
    <message>
        <source>Speed lost each frame</source>
        <translation>每帧减速</translation>
    </message>
    <message>
        <source>Distance travelled</source>
        <translation>行进距离</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>最高速率</translation>
    </message>
    <message>
        <source>Time in the air</source>
        <translation>滞空时间</translation>
    </message>
    <message>
        <source>Landings</source>
        <translation>落地次数</translation>
    </message>
    <message>
        <source>Least clearance</source>
        <translation>最小间隙</translation>
    </message>
    <message>
        <source>Ball lost</source>
        <translation>球丢失</translation>
    </message>
    <message>
        <source>Position, rightwards</source>
        <translation>位置（向右）</translation>
    </message>
    <message>
        <source>Position, downwards</source>
        <translation>位置（向下）</translation>
    </message>
    <message>
        <source>Velocity, rightwards</source>
        <translation>速度（向右）</translation>
    </message>
    <message>
        <source>Velocity, downwards</source>
        <translation>速度（向下）</translation>
    </message>
    <message>
        <source>Button held</source>
        <translation>按键按下</translation>
    </message>
    <message>
        <source>Centre O, rightwards</source>
        <translation>球心 O（向右）</translation>
    </message>
    <message>
        <source>Centre O, downwards</source>
        <translation>球心 O（向下）</translation>
    </message>
    <message>
        <source>Point A, rightwards</source>
        <translation>点 A（向右）</translation>
    </message>
    <message>
        <source>Point A, downwards</source>
        <translation>点 A（向下）</translation>
    </message>
    <message>
        <source>Point B, rightwards</source>
        <translation>点 B（向右）</translation>
    </message>
    <message>
        <source>Point B, downwards</source>
        <translation>点 B（向下）</translation>
    </message>
    <message>
        <source>Midpoint D, rightwards</source>
        <translation>中点 D（向右）</translation>
    </message>
    <message>
        <source>Midpoint D, downwards</source>
        <translation>中点 D（向下）</translation>
    </message>
    <message>
        <source>Correction, rightwards</source>
        <translation>贴边校准（向右）</translation>
    </message>
    <message>
        <source>Correction, downwards</source>
        <translation>贴边校准（向下）</translation>
    </message>
    <message>
        <source>Cost of a crash</source>
        <translation>撞击损失</translation>
    </message>
    <message>
        <source>Return to the start at</source>
        <translation>回到起点的位置</translation>
    </message>
    <message>
        <source>Resistance to spin</source>
        <translation>转动惯量</translation>
    </message>
    <message>
        <source>Pick up the ball</source>
        <translation>拿起球</translation>
    </message>
    <message>
        <source>Drag the ball&apos;s velocity</source>
        <translation>拖动球的速度</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Ground level</source>
        <translation>地面高度</translation>
    </message>
    <message>
        <source>Overall slope</source>
        <translation>整体坡度</translation>
    </message>
    <message>
        <source>Sample spacing</source>
        <translation>采样间距</translation>
    </message>
    <message>
        <source>Start, rightwards</source>
        <translation>起点（向右）</translation>
    </message>
    <message>
        <source>Start, downwards</source>
        <translation>起点（向下）</translation>
    </message>
    <message>
        <source>Start speed, rightwards</source>
        <translation>初速度（向右）</translation>
    </message>
    <message>
        <source>Start speed, downwards</source>
        <translation>初速度（向下）</translation>
    </message>
    <message>
        <source>Lowest speed</source>
        <translation>最低速率</translation>
    </message>
    <message>
        <source>Highest speed</source>
        <translation>最高速率</translation>
    </message>
    <message>
        <source>Speed range</source>
        <translation>速率范围</translation>
    </message>
    <message>
        <source>Gravity in a dive</source>
        <translation>俯冲时的重力</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Landing, rightwards</source>
        <translation>落点（向右）</translation>
    </message>
    <message>
        <source>Landing, downwards</source>
        <translation>落点（向下）</translation>
    </message>
    <message>
        <source>Distance to the edge</source>
        <translation>到边缘的距离</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Stayed on its box</source>
        <translation>留在原来的盒子上</translation>
    </message>
    <message>
        <source>Toppled, right edge</source>
        <translation>右侧倒地</translation>
    </message>
    <message>
        <source>Missed, right edge</source>
        <translation>右侧落空</translation>
    </message>
    <message>
        <source>Toppled, bottom edge</source>
        <translation>下侧倒地</translation>
    </message>
    <message>
        <source>Missed, bottom edge</source>
        <translation>下侧落空</translation>
    </message>
    <message>
        <source>Toppled, left edge</source>
        <translation>左侧倒地</translation>
    </message>
    <message>
        <source>Missed, left edge</source>
        <translation>左侧落空</translation>
    </message>
    <message>
        <source>Toppled, top edge</source>
        <translation>上侧倒地</translation>
    </message>
    <message>
        <source>Missed, top edge</source>
        <translation>上侧落空</translation>
    </message>
    <message>
        <source>Time of a straight fall</source>
        <translation>直落的用时</translation>
    </message>
    <message>
        <source>Speed kept on landing</source>
        <translation>落地后保留的速度</translation>
    </message>
    <message>
        <source>Box length</source>
        <translation>盒子长度</translation>
    </message>
    <message>
        <source>Box width</source>
        <translation>盒子宽度</translation>
    </message>
    <message>
        <source>Box height</source>
        <translation>盒子高度</translation>
    </message>
    <message>
        <source>Piece radius</source>
        <translation>棋子半径</translation>
    </message>
    <message>
        <source>Piece height</source>
        <translation>棋子高度</translation>
    </message>
    <message>
        <source>Jump direction</source>
        <translation>跳跃方向</translation>
    </message>
    <message>
        <source>Gap to the first box</source>
        <translation>到第一个盒子的间距</translation>
    </message>
    <message>
        <source>Jump distance</source>
        <translation>跳跃距离</translation>
    </message>
    <message>
        <source>Sideways offset</source>
        <translation>横向偏移</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>飞行时间</translation>
    </message>
    <message>
        <source>Longest jump</source>
        <translation>最远跳跃</translation>
    </message>
    <message>
        <source>Shortest gap to the next box</source>
        <translation>到下一个盒子的最小间距</translation>
    </message>
    <message>
        <source>Longest gap to the next box</source>
        <translation>到下一个盒子的最大间距</translation>
    </message>
    <message>
        <source>Next gaps</source>
        <translation>后续间距</translation>
    </message>
    <message>
        <source>this kind of scene has none</source>
        <translation>这种场景没有此项</translation>
    </message>
    <message>
        <source>there are two at frame %1</source>
        <translation>第 %1 帧有两个</translation>
    </message>
    <message>
        <source>Distance to the ghosts</source>
        <translation>与对照的距离</translation>
    </message>
    <message>
        <source>Landing region</source>
        <translation>落地区域</translation>
    </message>
    <message>
        <source>Landing point</source>
        <translation>落点</translation>
    </message>
    <message>
        <source>Side view: the dashed block is simulated</source>
        <translation>侧视图：模拟的是虚线矩形</translation>
    </message>
    <message>
        <source>Side view: a scripted fall</source>
        <translation>侧视图：按脚本下落</translation>
    </message>
    <message>
        <source>The script ignores the floor</source>
        <translation>脚本不考虑地面</translation>
    </message>
    <message>
        <source>Lands here</source>
        <translation>在此站稳</translation>
    </message>
    <message>
        <source>Topples here</source>
        <translation>在此倾倒</translation>
    </message>
    <message>
        <source>Toppling limit</source>
        <translation>倾倒界限</translation>
    </message>
    <message>
        <source>on the box?</source>
        <translation>在盒子上吗？</translation>
    </message>
    <message>
        <source>It comes down inside the region.</source>
        <translation>棋子落在区域内。</translation>
    </message>
    <message>
        <source>It comes down outside the region.</source>
        <translation>棋子落在区域外。</translation>
    </message>
    <message>
        <source>The script turns the piece by a set angle, even through the floor.</source>
        <translation>脚本让棋子转过固定的角度，即使穿过地面也是如此。</translation>
    </message>
    <message>
        <source>Landing point, from the box</source>
        <translation>落点（相对于盒子）</translation>
    </message>
    <message>
        <source>right edge</source>
        <translation>右边缘</translation>
    </message>
    <message>
        <source>bottom edge</source>
        <translation>下边缘</translation>
    </message>
    <message>
        <source>left edge</source>
        <translation>左边缘</translation>
    </message>
    <message>
        <source>top edge</source>
        <translation>上边缘</translation>
    </message>
    <message>
        <source>simulated slice</source>
        <translation>模拟截面</translation>
    </message>
    <message>
        <source>Box2D decides, in a slice square to the nearest edge.</source>
        <translation>由 Box2D 在垂直于最近边缘的截面内判定。</translation>
    </message>
    <message>
        <source>It came to rest on the top.</source>
        <translation>棋子停在了顶面上。</translation>
    </message>
    <message>
        <source>Its tilt passed 45°.</source>
        <translation>棋子的倾角超过了 45°。</translation>
    </message>
    <message>
        <source>It left the top without tilting past 45°.</source>
        <translation>棋子离开了顶面，倾角未超过 45°。</translation>
    </message>
    <message>
        <source>Landing past the edge</source>
        <translation>落点超出边缘</translation>
    </message>
    <message>
        <source>Simulated slice</source>
        <translation>模拟截面</translation>
    </message>
    <message>
        <source>Forecast: %1</source>
        <translation>预测：%1</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>a pilot plays at most %1 frames</source>
        <translation>电脑玩家最多运行 %1 帧</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>飞翔</translation>
    </message>
    <message>
        <source>Hold to dive into each downhill, and let go on the rise. V shows the construction.</source>
        <translation>下坡时按住俯冲，上坡时松开。按 V 显示碰撞构造。</translation>
    </message>
    <message>
        <source>Never presses</source>
        <translation>从不按</translation>
    </message>
    <message>
        <source>Leaves the button up.</source>
        <translation>始终不按按钮。</translation>
    </message>
    <message>
        <source>Always presses</source>
        <translation>一直按</translation>
    </message>
    <message>
        <source>Holds the button down.</source>
        <translation>始终按住按钮。</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Flips the button with a chance of 0.1 in each frame.</source>
        <translation>每一帧以 0.1 的概率切换按钮。</translation>
    </message>
    <message>
        <source>Human</source>
        <translation>模拟真人</translation>
    </message>
    <message>
        <source>Aims as the best pilot does, but mistimes each press and release.</source>
        <translation>目标与最佳驾驶相同，但每次按下和松开都有时间误差。</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Looks ahead, and presses at just the right frames.</source>
        <translation>向前推演，在最合适的帧按下。</translation>
    </message>
    <message>
        <source>The ball lands and turns along AB. Only the angle beyond the grace costs speed.</source>
        <translation>球落地并转向 AB 方向。只有超出宽容角的部分才损失速度。</translation>
    </message>
    <message>
        <source>The ground turns by over 45°: the ball keeps only its speed along AB.</source>
        <translation>地面转折超过 45°：球只保留沿 AB 方向的速度。</translation>
    </message>
    <message>
        <source>The ball is already moving away from AB, so it does not turn.</source>
        <translation>球正在离开 AB，因此不转向。</translation>
    </message>
    <message>
        <source>The velocity turns along AB, and the speed follows from the height.</source>
        <translation>速度转向 AB 方向，速率由高度决定。</translation>
    </message>
    <message>
        <source>Perfect landings</source>
        <translation>完美落地次数</translation>
    </message>
    <message>
        <source>Longest chain</source>
        <translation>最长连击</translation>
    </message>
    <message>
        <source>Distance: %1</source>
        <translation>距离：%1</translation>
    </message>
    <message>
        <source>How much skill pays</source>
        <translation>技巧回报</translation>
    </message>
    <message>
        <source>Skill is the best pilot&apos;s distance over the greatest of the first three. Near 1, timing makes no difference.</source>
        <translation>技巧回报是最佳驾驶的距离与前三者中最大值之比。接近 1 时，时机无关紧要。</translation>
    </message>
    <message>
        <source>Angle to AB</source>
        <translation>与 AB 的夹角</translation>
    </message>
    <message>
        <source>Share of speed kept</source>
        <translation>保留的速度比例</translation>
    </message>
    <message>
        <source>A perfect landing: downhill, and within the grace. It costs no speed.</source>
        <translation>完美落地：落在下坡，且在宽容角以内，不损失速度。</translation>
    </message>
    <message>
        <source>The ball follows its parabola, for this sub-step&apos;s share of the frame.</source>
        <translation>在这个子步所占的时间内，球沿抛物线运动。</translation>
    </message>
    <message>
        <source>The samples give no chord that fits. The nearest point of the true curve serves as A, B and D.</source>
        <translation>采样点给不出合适的弦。真实曲线上的最近点同时充当 A、B 和 D。</translation>
    </message>
    <message>
        <source>Drag on the ground</source>
        <translation>地面阻力</translation>
    </message>
    <message>
        <source>The share of speed lost in each frame on the ground.</source>
        <translation>在地面上每帧损失的速度比例。</translation>
    </message>
    <message>
        <source>Perfect landing</source>
        <translation>完美落地</translation>
    </message>
    <message>
        <source>Glide</source>
        <translation>滑翔</translation>
    </message>
    <message>
        <source>The chord method with momentum: a dive pays, as in the game.</source>
        <translation>带动量的弦方法：像游戏里一样，俯冲有回报。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>连击</translation>
    </message>
    <message>
        <source>×%1</source>
        <translation>×%1</translation>
    </message>
    <message>
        <source>Perfect ×%1</source>
        <translation>完美 ×%1</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>完美</translation>
    </message>
    <message>
        <source>Grace of a landing</source>
        <translation>落地宽容角</translation>
    </message>
    <message>
        <source>A landing within this angle of a downhill is perfect. In glide it costs no speed.</source>
        <translation>与下坡的夹角在此以内即为完美落地。在滑翔模型中不损失速度。</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Release window</source>
        <translation>松手窗口</translation>
    </message>
    <message>
        <source>A human&apos;s error</source>
        <translation>真人的误差</translation>
    </message>
    <message>
        <source>The standard deviation of the timing of each press and release.</source>
        <translation>每次按下和松开的时间误差的标准差。</translation>
    </message>
    <message>
        <source>Each seed gives other errors.</source>
        <translation>不同的种子给出不同的误差。</translation>
    </message>
    <message>
        <source>a formula needs muParser, and hillhop was built without it</source>
        <translation>公式需要 muParser，而此 hillhop 构建时未包含它</translation>
    </message>
    <message>
        <source>%1 is given too many values</source>
        <translation>%1 的参数太多</translation>
    </message>
    <message>
        <source>%1 is given too few values</source>
        <translation>%1 的参数太少</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot come here</source>
        <translation>“%1”不能出现在这里</translation>
    </message>
    <message>
        <source>character %1: %2</source>
        <translation>第 %1 个字符：%2</translation>
    </message>
    <message>
        <source>expected a value, but the formula ends</source>
        <translation>此处应有一个值，但公式已结束</translation>
    </message>
    <message>
        <source>this ( is never closed</source>
        <translation>这个 ( 没有闭合</translation>
    </message>
    <message>
        <source>expected an operator, such as *, before &quot;%1&quot;</source>
        <translation>“%1”之前应有运算符，例如 *</translation>
    </message>
    <message>
        <source>expected a value before &quot;%1&quot;</source>
        <translation>“%1”之前应有一个值</translation>
    </message>
    <message>
        <source>%1 is a function; write %1(x)</source>
        <translation>%1 是函数；请写成 %1(x)</translation>
    </message>
    <message>
        <source>unknown function &quot;%1&quot;; %2</source>
        <translation>未知的函数“%1”；%2</translation>
    </message>
    <message>
        <source>this name is too long; allowed: %1 characters</source>
        <translation>名称太长；允许：%1 个字符</translation>
    </message>
    <message>
        <source>there are too many coefficients; allowed: %1</source>
        <translation>系数太多；允许：%1 个</translation>
    </message>
    <message>
        <source>a formula cannot assign; leave out &quot;y =&quot;, and compare with ==</source>
        <translation>公式中不能赋值；请去掉“y =”，比较请用 ==</translation>
    </message>
    <message>
        <source>this character is not allowed; a formula has a to z, digits and + - * / ^ ( )</source>
        <translation>不允许此字符；公式由半角的 a 到 z、数字和 + - * / ^ ( ) 组成</translation>
    </message>
    <message>
        <source>this : has no ? before it</source>
        <translation>这个 : 之前没有 ?</translation>
    </message>
    <message>
        <source>a formula is one value, not a list; the decimal mark is a point</source>
        <translation>公式是一个值，不是列表；小数点请用“.”</translation>
    </message>
    <message>
        <source>this ) has no ( before it</source>
        <translation>这个 ) 之前没有 (</translation>
    </message>
    <message>
        <source>this ? has no : after it</source>
        <translation>这个 ? 之后没有 :</translation>
    </message>
    <message>
        <source>the formula is too long; allowed: %1 characters</source>
        <translation>公式太长；允许：%1 个字符</translation>
    </message>
    <message>
        <source>Ground from a formula</source>
        <translation>由公式生成的地面</translation>
    </message>
    <message>
        <source>Ripples on a parabola. Move the sliders for a, b and c, or type a curve of your own.</source>
        <translation>抛物线上的波纹。拖动 a、b、c 的滑块，或输入自己的曲线。</translation>
    </message>
    <message>
        <source>A loop that just succeeds</source>
        <translation>刚好通过的圆环</translation>
    </message>
    <message>
        <source>From 2.52 R up, the ball is all but weightless at the top. It needs 2.5 R.</source>
        <translation>从 2.52 R 高处滑下，小球在最高点几乎失重。最低需要 2.5 R。</translation>
    </message>
    <message>
        <source>A loop that just fails</source>
        <translation>差一点通过的圆环</translation>
    </message>
    <message>
        <source>From 2.3 R up, the track would have to pull before the top, so the ball falls.</source>
        <translation>从 2.3 R 高处滑下，未到最高点轨道就得拉住小球，于是小球落下。</translation>
    </message>
    <message>
        <source>Over a gap</source>
        <translation>飞越缺口</translation>
    </message>
    <message>
        <source>The ball clears the gap. Start it lower, or add friction, and it falls in.</source>
        <translation>小球飞过缺口。降低起点或加上摩擦，它就会掉下去。</translation>
    </message>
    <message>
        <source>Off a dome</source>
        <translation>滑离圆顶</translation>
    </message>
    <message>
        <source>With no friction the ball leaves at two thirds of its starting height.</source>
        <translation>没有摩擦时，小球在起始高度的三分之二处脱离。</translation>
    </message>
    <message>
        <source>a formula in x, of up to %1 characters</source>
        <translation>关于 x 的公式，最多 %1 个字符</translation>
    </message>
    <message>
        <source>the formula has no coefficients</source>
        <translation>公式中没有系数</translation>
    </message>
    <message>
        <source>the formula has no such name; %1</source>
        <translation>公式中没有这个名称；%1</translation>
    </message>
    <message>
        <source>Ball fell off</source>
        <translation>小球掉落</translation>
    </message>
    <message>
        <source>Fell off</source>
        <translation>掉落</translation>
    </message>
    <message>
        <source>at x = %1 the ground is not one height for each x, so it cannot be a table; write it as an SVG drawing</source>
        <translation>在 x = %1 处，地面不是每个 x 对应一个高度，无法写成表格；请导出为 SVG 图稿</translation>
    </message>
    <message>
        <source>there is no ground in this stretch</source>
        <translation>这一段没有地面</translation>
    </message>
    <message>
        <source>the ball starts at (%1, %2), and misses the ground</source>
        <translation>小球从 (%1, %2) 出发，碰不到地面</translation>
    </message>
    <message>
        <source>Edit this ground as paths</source>
        <translation>把此地面作为路径编辑</translation>
    </message>
    <message>
        <source>chord takes what is steep as a wall, so it cannot ride a loop.</source>
        <translation>弦法把陡峭处当作墙，因此无法通过圆环。</translation>
    </message>
    <message>
        <source>it needs one height for each x, and so cannot run on paths</source>
        <translation>它要求每个 x 只有一个高度，因此不能在路径上运行</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Coefficient</source>
        <translation>系数</translation>
    </message>
    <message>
        <source>The value of this name in the formula.</source>
        <translation>公式中这个名称的值。</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Rails and bodies of any shape, with loops, overhangs and gaps.</source>
        <translation>任意形状的轨道和实体，可以有圆环、悬垂和缺口。</translation>
    </message>
    <message>
        <source>A curve that you type, with a slider for each coefficient.</source>
        <translation>自己输入的曲线，每个系数各有一个滑块。</translation>
    </message>
    <message>
        <source>SVG path data. An open path is a rail, and a closed one is a body.</source>
        <translation>SVG 路径数据。开放的路径是轨道，闭合的路径是实体。</translation>
    </message>
    <message>
        <source>the ground needs at least one path with a length</source>
        <translation>地面至少需要一条有长度的路径</translation>
    </message>
    <message>
        <source>this ground is not one height for each x</source>
        <translation>这种地面并非每个 x 只有一个高度</translation>
    </message>
    <message>
        <source>the open paths cross or crowd themselves too much; allowed: %1 crossings</source>
        <translation>开放路径的自交或拥挤过多；最多允许 %1 处交叉</translation>
    </message>
    <message>
        <source>the paths have too many segments; allowed: %1</source>
        <translation>路径的线段过多；最多允许 %1 段</translation>
    </message>
    <message>
        <source>one of the commands M, L, H, V, C, S, Q, T, A and Z</source>
        <translation>命令 M、L、H、V、C、S、Q、T、A、Z 之一</translation>
    </message>
    <message>
        <source>character %1: expected %2, at &quot;%3&quot;</source>
        <translation>第 %1 个字符：应为 %2，却是“%3”</translation>
    </message>
    <message>
        <source>character %1: expected %2, but the path ends</source>
        <translation>第 %1 个字符：应为 %2，但路径已结束</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>一个数</translation>
    </message>
    <message>
        <source>a number from −1e9 to 1e9</source>
        <translation>−1e9 到 1e9 之间的数</translation>
    </message>
    <message>
        <source>0 or 1</source>
        <translation>0 或 1</translation>
    </message>
    <message>
        <source>%1; these models would do: %2</source>
        <translation>%1；可以改用这些模型：%2</translation>
    </message>
    <message>
        <source>the compressed data is damaged or cut short</source>
        <translation>压缩数据已损坏或不完整</translation>
    </message>
    <message>
        <source>there is no layer &quot;%1&quot;, nor any other</source>
        <translation>没有图层“%1”，也没有其他图层</translation>
    </message>
    <message>
        <source>there is no layer &quot;%1&quot;; allowed: %2</source>
        <translation>没有图层“%1”；可用：%2</translation>
    </message>
    <message>
        <source>the ground has no width to fit</source>
        <translation>地面没有宽度，无法缩放</translation>
    </message>
    <message>
        <source>a shape reaches too far; allowed: −1e9 to 1e9 px</source>
        <translation>有形状超出范围；允许：−1e9 到 1e9 px</translation>
    </message>
    <message>
        <source>there is no shape to make ground of</source>
        <translation>没有可用作地面的形状</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>texts are left out: %1</source>
        <translation>已略过文字：%1 处</translation>
    </message>
    <message>
        <source>images are left out: %1</source>
        <translation>已略过图像：%1 个</translation>
    </message>
    <message>
        <source>clips and masks are ignored, and their shapes taken whole: %1</source>
        <translation>已忽略裁剪和蒙版，其形状整体导入：%1 处</translation>
    </message>
    <message>
        <source>an element of this file</source>
        <translation>本文件中的元素</translation>
    </message>
    <message>
        <source>a length in px, mm, cm, in, pt, pc or %</source>
        <translation>以 px、mm、cm、in、pt、pc 或 % 为单位的长度</translation>
    </message>
    <message>
        <source>%1 is not read</source>
        <translation>不支持 %1</translation>
    </message>
    <message>
        <source>matrix, translate, scale, rotate, skewX and skewY, of plain numbers</source>
        <translation>matrix、translate、scale、rotate、skewX 和 skewY，参数不带单位</translation>
    </message>
    <message>
        <source>x, y, and a width and a height above 0</source>
        <translation>x、y，以及大于 0 的宽度和高度</translation>
    </message>
    <message>
        <source>groups and copies nest too deep, or a use refers to itself; allowed: 256 levels</source>
        <translation>组和副本嵌套过深，或某个 use 引用了自身；允许：256 层</translation>
    </message>
    <message>
        <source>with its copies the drawing is too large; allowed: 1,000,000 elements and 128 MiB</source>
        <translation>展开副本后图稿过大；允许：1,000,000 个元素、128 MiB</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot;, object %3: %2</source>
        <translation>图层“%1”，对象 %3：%2</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot;: %2</source>
        <translation>图层“%1”：%2</translation>
    </message>
    <message>
        <source>the tiles need a width and a height above 0</source>
        <translation>图块的宽度和高度必须大于 0</translation>
    </message>
    <message>
        <source>the map is %1, and only orthogonal maps are read</source>
        <translation>地图类型为 %1，只支持正交（orthogonal）地图</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the number of a tile</source>
        <translation>“%1”不是图块编号</translation>
    </message>
    <message>
        <source>the compression &quot;%1&quot; is not read; allowed: zlib, gzip, zstd</source>
        <translation>不支持压缩方式“%1”；可用：zlib、gzip、zstd</translation>
    </message>
    <message>
        <source>the encoding &quot;%1&quot; is not read; allowed: csv, base64</source>
        <translation>不支持编码“%1”；可用：csv、base64</translation>
    </message>
    <message>
        <source>the tiles do not fill %1 by %2 cells exactly</source>
        <translation>图块数与 %1 × %2 个格子不符</translation>
    </message>
    <message>
        <source>there are too many cells; allowed: 4,096 × 4,096 in all</source>
        <translation>格子过多；允许：共 4,096 × 4,096 个</translation>
    </message>
    <message>
        <source>the element has too many attributes; allowed: 256</source>
        <translation>元素的属性过多；允许：256 个</translation>
    </message>
    <message>
        <source>not valid XML: %1</source>
        <translation>不是有效的 XML：%1</translation>
    </message>
    <message>
        <source>the nesting is too deep; allowed: 256 levels</source>
        <translation>嵌套过深；允许：256 层</translation>
    </message>
    <message>
        <source>there are too many elements; allowed: 1,000,000</source>
        <translation>元素过多；允许：1,000,000 个</translation>
    </message>
    <message>
        <source>%1 cannot ride paths, so the model becomes %2</source>
        <translation>%1无法在路径上运行，模型已改为%2</translation>
    </message>
    <message>
        <source>The ball has fallen off, and can never reach ground again.</source>
        <translation>小球已经掉落，再也碰不到地面。</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>动能</translation>
    </message>
    <message>
        <source>Spin energy</source>
        <translation>转动动能</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>势能</translation>
    </message>
    <message>
        <source>Work put in</source>
        <translation>输入的功</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>热</translation>
    </message>
    <message>
        <source>Friction force</source>
        <translation>摩擦力</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>总能量</translation>
    </message>
    <message>
        <source>The heat is below 0: this model has made energy from nothing.</source>
        <translation>热小于 0：这个模型凭空造出了能量。</translation>
    </message>
    <message>
        <source>Energy per unit mass</source>
        <translation>单位质量的能量</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <translation>能量条</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Zero of height</source>
        <translation>高度零点</translation>
    </message>
    <message>
        <source>a string, or one for each language, as in %1</source>
        <translation>一个字符串，或每种语言各一个，如 %1</translation>
    </message>
    <message>
        <source>a note with an arrow to a place has an &quot;offset&quot;, and any other has a &quot;position&quot;</source>
        <translation>箭头指向某处的批注用 &quot;offset&quot;，其他批注用 &quot;position&quot;</translation>
    </message>
    <message>
        <source>the key of a phase</source>
        <translation>阶段的键名</translation>
    </message>
    <message>
        <source>an object with either &quot;ruler&quot; or &quot;protractor&quot;</source>
        <translation>含有 &quot;ruler&quot; 或 &quot;protractor&quot; 之一的对象</translation>
    </message>
    <message>
        <source>The tour</source>
        <translation>导览</translation>
    </message>
    <message>
        <source>The method, phase by phase</source>
        <translation>逐阶段看方法</translation>
    </message>
    <message>
        <source>How a ball that has sunk into a hill is put back on it.</source>
        <translation>陷进山坡的小球怎样被放回坡面。</translation>
    </message>
    <message>
        <source>Where the energy goes</source>
        <translation>能量去了哪里</translation>
    </message>
    <message>
        <source>Height turns into motion, spin and heat, and the total stays the same.</source>
        <translation>高度转化为运动、转动和热，总量保持不变。</translation>
    </message>
    <message>
        <source>How high a loop needs</source>
        <translation>过圆环要多高</translation>
    </message>
    <message>
        <source>Why the ball must start two and a half radii up.</source>
        <translation>为什么小球要从两倍半半径的高处出发。</translation>
    </message>
    <message>
        <source>One game in which the piece lands in each of the nine ways.</source>
        <translation>在一局里看遍棋子的九种落法。</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>小课</translation>
    </message>
    <message>
        <source>How long a frame lasts at 1×. Its value at the start gives the second.</source>
        <translation>1× 速度下一帧的时长。它的初始值决定一秒有多少帧。</translation>
    </message>
    <message>
        <source>One metre</source>
        <translation>一米</translation>
    </message>
    <message>
        <source>How many pixels make a metre.</source>
        <translation>一米等于多少像素。</translation>
    </message>
    <message>
        <source>Upwards.</source>
        <translation>向上为正。</translation>
    </message>
    <message>
        <source>°/frame</source>
        <translation>°/帧</translation>
    </message>
    <message>
        <source>/frame</source>
        <translation>/帧</translation>
    </message>
    <message>
        <source>a plain number</source>
        <translation>不带单位的数</translation>
    </message>
    <message>
        <source>a length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>a time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>an angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>a speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>an acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>an energy per unit mass</source>
        <translation>单位质量的能量</translation>
    </message>
    <message>
        <source>a rate of turning</source>
        <translation>角速度</translation>
    </message>
    <message>
        <source>a share per unit of time</source>
        <translation>单位时间的比例</translation>
    </message>
    <message>
        <source>a share per unit of length</source>
        <translation>单位长度的比例</translation>
    </message>
    <message>
        <source>another kind of quantity</source>
        <translation>其他物理量</translation>
    </message>
    <message>
        <source>%1, as in %2</source>
        <translation>%1，如 %2</translation>
    </message>
    <message>
        <source>%1, as in %2 or %3</source>
        <translation>%1，如 %2 或 %3</translation>
    </message>
    <message>
        <source>unknown unit &quot;%1&quot;; expected %2</source>
        <translation>未知单位“%1”；应为%2</translation>
    </message>
    <message>
        <source>%1 measures %2; expected %3</source>
        <translation>%1 是%2的单位；应为%3</translation>
    </message>
    <message>
        <source>this cannot be given in %1; expected %2</source>
        <translation>此项不能以 %1 为单位；应为%2</translation>
    </message>
    <message>
        <source>Correction %1</source>
        <translation>贴边校准 %1</translation>
    </message>
    <message>
        <source>%1 deep</source>
        <translation>陷入 %1</translation>
    </message>
    <message>
        <source>Speed gained in each second on a downhill.</source>
        <translation>下坡时每秒增加的速率。</translation>
    </message>
    <message>
        <source>The share of speed lost in each second on an uphill, times the falling speed.</source>
        <translation>上坡时每秒损失的速率比例，再乘以下落速度。</translation>
    </message>
    <message>
        <source>Speed lost each second</source>
        <translation>每秒减速</translation>
    </message>
    <message>
        <source>Speed lost in every second.</source>
        <translation>每秒都会损失的速率。</translation>
    </message>
    <message>
        <source>Position, upwards</source>
        <translation>位置（向上）</translation>
    </message>
    <message>
        <source>Velocity, upwards</source>
        <translation>速度（向上）</translation>
    </message>
    <message>
        <source>Centre O, upwards</source>
        <translation>球心 O（向上）</translation>
    </message>
    <message>
        <source>Point A, upwards</source>
        <translation>点 A（向上）</translation>
    </message>
    <message>
        <source>Point B, upwards</source>
        <translation>点 B（向上）</translation>
    </message>
    <message>
        <source>Midpoint D, upwards</source>
        <translation>中点 D（向上）</translation>
    </message>
    <message>
        <source>Correction, upwards</source>
        <translation>贴边校准（向上）</translation>
    </message>
    <message>
        <source>The rim is %1 inside the ground; more than r/10 = %2 counts as sunk.</source>
        <translation>球缘陷入地面 %1；超过 r/10 = %2 即算下陷。</translation>
    </message>
    <message>
        <source>The centre is %1 underground: a move of %2 took it through the surface, and only the end of a move is checked.</source>
        <translation>球心在地下 %1：一次 %2 的移动使它穿过了地表，而只有移动的终点会被检查。</translation>
    </message>
    <message>
        <source>The ball moved %1 in one frame, where its speed accounts for %2.</source>
        <translation>球一帧内移动了 %1，而它的速度只能解释 %2。</translation>
    </message>
    <message>
        <source>Passed through</source>
        <translation>穿透</translation>
    </message>
    <message>
        <source>A move of %1 took the centre right through ground that was %2 ahead. A check at the end of each move misses thin ground.</source>
        <translation>一次 %1 的移动使球心径直穿过了前方 %2 处的地面。只在每次移动结束时检查，会漏掉很薄的地面。</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>抖动</translation>
    </message>
    <message>
        <source>The ball keeps shaking by %1 where it should rest or glide; up to %2 would pass. Each push out of the ground may be causing the next.</source>
        <translation>球本应静止或平稳滑行，却持续抖动 %1；不超过 %2 才算正常。可能是每次推出地面都引发了下一次。</translation>
    </message>
    <message>
        <source>Snag</source>
        <translation>绊住</translation>
    </message>
    <message>
        <source>The ball was moved back by %1, to where the ground&apos;s height differs by %2.</source>
        <translation>球被移回 %1，那里的地面高度相差 %2。</translation>
    </message>
    <message>
        <source>The ball lands, at %1 into the ground.</source>
        <translation>球着地，冲向地面的速度为 %1。</translation>
    </message>
    <message>
        <source>The ball hits a second contact, at %1.</source>
        <translation>球以 %1 撞上第二个接触点。</translation>
    </message>
    <message>
        <source>Time of landing</source>
        <translation>着地时刻</translation>
    </message>
    <message>
        <source>Speed at landing</source>
        <translation>着地速率</translation>
    </message>
    <message>
        <source>Time of take-off</source>
        <translation>起飞时刻</translation>
    </message>
    <message>
        <source>Speed at take-off</source>
        <translation>起飞速率</translation>
    </message>
    <message>
        <source>Landing: %1, %2</source>
        <translation>着地：%1，%2</translation>
    </message>
    <message>
        <source>The rate at which speed is lost on the ground, as a share of it.</source>
        <translation>在地面上每秒损失的速度比例。</translation>
    </message>
    <message>
        <source>Support %1</source>
        <translation>支持力 %1</translation>
    </message>
    <message>
        <source>The ground at each x, in the formula&apos;s units. Where it is not finite there is no ground.</source>
        <translation>每个 x 处的地面，采用公式的单位。值不是有限数的地方没有地面。</translation>
    </message>
    <message>
        <source>Formula in</source>
        <translation>公式单位</translation>
    </message>
    <message>
        <source>With px the formula gives y, downwards, and with si the height in metres, of x in metres.</source>
        <translation>选像素时，公式给出向下为正的 y；选米时，公式给出高度，x 和高度都以米计。</translation>
    </message>
    <message>
        <source>Pixels, y down</source>
        <translation>像素，y 向下</translation>
    </message>
    <message>
        <source>Metres, y up</source>
        <translation>米，y 向上</translation>
    </message>
    <message>
        <source>The ground&apos;s mean height at x = 0.</source>
        <translation>x = 0 处地面的平均高度。</translation>
    </message>
    <message>
        <source>Start height of the centre</source>
        <translation>球心起始高度</translation>
    </message>
    <message>
        <source>The height at which the centre starts.</source>
        <translation>球心的初始高度。</translation>
    </message>
    <message>
        <source>Start speed, upwards</source>
        <translation>初速度（向上）</translation>
    </message>
    <message>
        <source>The starting velocity, upwards.</source>
        <translation>初速度，向上为正。</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>The y at which height and potential energy are 0.</source>
        <translation>高度和势能为 0 处的 y。</translation>
    </message>
    <message>
        <source>Landing, upwards</source>
        <translation>落点（向上）</translation>
    </message>
    <message>
        <source>The piece topples though the edge itself is %1 away, more than r = %2: the judged lines are infinite.</source>
        <translation>边本身在 %1 之外，大于 r = %2，棋子却倾倒了：判定线是无限长的。</translation>
    </message>
    <message>
        <source>It topples on air: the lines are infinite, and the edge itself is %1 away.</source>
        <translation>它悬空倾倒：判定线无限长，而边本身在 %1 之外。</translation>
    </message>
    <message>
        <source>Held for %1: released now, it jumps %2.</source>
        <translation>已按住 %1：现在松开会跳 %2。</translation>
    </message>
    <message>
        <source>at %1 the boxes overlap; allowed: at least %2 with this box</source>
        <translation>间距为 %1 时盒子重叠；允许：此盒子至少需要 %2</translation>
    </message>
    <message>
        <source>it ends at frame %1, before it begins at frame %2</source>
        <translation>它在第 %1 帧结束，早于开始的第 %2 帧</translation>
    </message>
    <message>
        <source>a note needs some words</source>
        <translation>批注不能没有文字</translation>
    </message>
    <message>
        <source>it has %1 characters; allowed: at most %2</source>
        <translation>有 %1 个字符；允许：最多 %2 个</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>最多 %1</translation>
    </message>
    <message>
        <source>text of %1 px is too large for a picture of this size</source>
        <translation>%1 px 的文字对这个尺寸的图片来说太大</translation>
    </message>
    <message>
        <source>a caption can have at most 2000 characters</source>
        <translation>图注最多 2000 个字符</translation>
    </message>
    <message>
        <source>the caption would fill over half of the picture; shorten it, or take a larger picture or smaller text</source>
        <translation>图注会占去图片的一半以上；请缩短图注、加大图片或缩小文字</translation>
    </message>
    <message>
        <source>frame %1 has no phases; choose another, or a range of frames</source>
        <translation>第 %1 帧没有阶段；请另选一帧或一段帧</translation>
    </message>
    <message>
        <source>the sheet has too many panels; allowed: 100</source>
        <translation>分图太多；最多 100 个</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>上一帧</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>下一帧</translation>
    </message>
    <message>
        <source>Play the run</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>倍速</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>批注</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>继续播放</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>读数</translation>
    </message>
    <message>
        <source>Space plays and pauses. ← and → step, by ten with Shift. Home and End go to the first and the last frame.</source>
        <translation>空格键播放或暂停。← 和 → 逐帧移动，按住 Shift 每次十帧。Home 和 End 跳到第一帧和最后一帧。</translation>
    </message>
    <message>
        <source>Open this file in a web browser, with JavaScript on.</source>
        <translation>请用启用了 JavaScript 的浏览器打开此文件。</translation>
    </message>
    <message>
        <source>a page holds at most %1 frames, and these are %2</source>
        <translation>一个网页最多容纳 %1 帧，而这里有 %2 帧</translation>
    </message>
    <message>
        <source>there is nothing to magnify in these panels</source>
        <translation>这些分图中没有可放大的内容</translation>
    </message>
    <message>
        <source>%1 panels do not fit; take fewer, a larger picture or smaller text</source>
        <translation>放不下 %1 个分图；请减少分图、加大图片或缩小文字</translation>
    </message>
    <message>
        <source>a replay differs at frame %1, so the run cannot rewind: the script keeps state outside s, or uses chance or the clock</source>
        <translation>重放在第 %1 帧出现差异，因此无法回退：脚本在 s 之外保存了状态，或使用了随机数或时钟</translation>
    </message>
    <message>
        <source>no column is named %1; name one so, or choose among these: %2</source>
        <translation>没有名为 %1 的列；请这样命名一列，或从以下各列中选择：%2</translation>
    </message>
    <message>
        <source>column %1 is chosen twice</source>
        <translation>第 %1 列被选了两次</translation>
    </message>
    <message>
        <source>there are too many rows; allowed: 2,000,000</source>
        <translation>行数过多；允许：2,000,000</translation>
    </message>
    <message>
        <source>column %1 is empty</source>
        <translation>第 %1 列为空</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in column %2 is not a finite number</source>
        <translation>第 %2 列中的“%1”不是有限的数</translation>
    </message>
    <message>
        <source>time runs backwards, from %1 to %2</source>
        <translation>时间倒退了，从 %1 到 %2</translation>
    </message>
    <message>
        <source>the time repeats that of the row before, %1</source>
        <translation>时间与上一行相同，都是 %1</translation>
    </message>
    <message>
        <source>vx and vy are %1 times what x and y show; they are read per frame beside a column of frames, and otherwise per second</source>
        <translation>vx 和 vy 是 x 和 y 所示速度的 %1 倍；时间列为帧时按每帧读取，否则按每秒读取</translation>
    </message>
    <message>
        <source>the log is empty: no row has a time, an x and a y</source>
        <translation>记录是空的：没有一行同时具有时间、x 和 y</translation>
    </message>
    <message>
        <source>this kind of scene takes no script</source>
        <translation>这类场景不能使用脚本</translation>
    </message>
    <message>
        <source>there is no column &quot;%1&quot;; allowed: %2</source>
        <translation>没有“%1”这一列；可用：%2</translation>
    </message>
    <message>
        <source>a model that has a ball</source>
        <translation>带有球的模型</translation>
    </message>
    <message>
        <source>the name of a shipped script, or an object with name and lines</source>
        <translation>内置脚本的名称，或含 name 和 lines 的对象</translation>
    </message>
    <message>
        <source>the scene has no script</source>
        <translation>场景没有脚本</translation>
    </message>
    <message>
        <source>the script has no parameters</source>
        <translation>脚本没有参数</translation>
    </message>
    <message>
        <source>the script has no such parameter; %1</source>
        <translation>脚本没有这个参数；%1</translation>
    </message>
    <message>
        <source>1 if the button was held in the step to this frame.</source>
        <translation>若在到达此帧的一步中按住了按键，则为 1。</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>A recorded path, with a row for each frame.</source>
        <translation>记录下来的轨迹，每帧一行。</translation>
    </message>
    <message>
        <source>A recorded path, played over the scene&apos;s ground.</source>
        <translation>记录下来的轨迹，在场景的地面上回放。</translation>
    </message>
    <message>
        <source>the scene holds no log</source>
        <translation>场景中没有记录</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步进</translation>
    </message>
    <message>
        <source>The script has stopped</source>
        <translation>脚本已停止</translation>
    </message>
    <message>
        <source>Taken again, this step gives another result. The script keeps state outside s, or uses chance or the clock.</source>
        <translation>重算这一步得到了不同的结果。脚本在 s 之外保存了状态，或使用了随机数或时钟。</translation>
    </message>
    <message>
        <source>The step shows too much; the rest is left out.</source>
        <translation>这一步显示的内容过多，其余已省略。</translation>
    </message>
    <message>
        <source>Shown by the script</source>
        <translation>脚本显示的内容</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>The JavaScript that the model script runs.</source>
        <translation>script 模型所运行的 JavaScript。</translation>
    </message>
    <message>
        <source>A number that the script declares in its parameters.</source>
        <translation>脚本在 parameters 中声明的数。</translation>
    </message>
    <message>
        <source>the scene has no script; --script or File ▸ Open a Script gives it one</source>
        <translation>场景没有脚本；可用 --script 或“文件 ▸ 打开脚本”添加</translation>
    </message>
    <message>
        <source>Your own step, in JavaScript.</source>
        <translation>你自己用 JavaScript 写的步进。</translation>
    </message>
    <message>
        <source>%1: frame %2: %3</source>
        <translation>%1：第 %2 帧：%3</translation>
    </message>
    <message>
        <source>this model needs the hillhop program; the library has no engine for JavaScript</source>
        <translation>此模型需要 hillhop 程序；库中没有 JavaScript 引擎</translation>
    </message>
    <message>
        <source>this script has not been allowed to run</source>
        <translation>此脚本尚未获准运行</translation>
    </message>
    <message>
        <source>the script is over 256 KiB</source>
        <translation>脚本超过 256 KiB</translation>
    </message>
    <message>
        <source>Log: %1</source>
        <translation>记录：%1</translation>
    </message>
    <message>
        <source>True path from frame %1</source>
        <translation>从第 %1 帧起的真实轨迹</translation>
    </message>
    <message>
        <source>this kind of scene cannot play a log</source>
        <translation>这类场景不能回放记录</translation>
    </message>
    <message>
        <source>the log would reach frame %1; allowed: up to 2,000,000 frames</source>
        <translation>记录会长达第 %1 帧；允许：最多 2,000,000 帧</translation>
    </message>
    <message>
        <source>no value is chosen to be fitted</source>
        <translation>没有选择要拟合的值</translation>
    </message>
    <message>
        <source>a fit can find at most %1 values at once</source>
        <translation>一次最多拟合 %1 个值</translation>
    </message>
    <message>
        <source>%1 makes no difference to this path, so it is left as it was</source>
        <translation>%1 对这条轨迹没有影响，因此保持原值</translation>
    </message>
    <message>
        <source>%1 is only a limit: values beyond it give the same path</source>
        <translation>%1 只是一个界限：超过它的值得到相同的轨迹</translation>
    </message>
    <message>
        <source>%1 ended on a bound of its range</source>
        <translation>%1 停在了范围的边界上</translation>
    </message>
    <message>
        <source>the motion is chaotic, so the values are fitted only up to frame %1; that far the paths are %2 apart</source>
        <translation>运动是混沌的，因此只拟合到第 %1 帧；在此之前两条轨迹相距 %2</translation>
    </message>
    <message>
        <source>the scene&apos;s start was kept, but the path starts elsewhere or at another speed</source>
        <translation>保留了场景的起始状态，但轨迹的起点或初速度与之不同</translation>
    </message>
    <message>
        <source>only a number can be fitted</source>
        <translation>只能拟合数值</translation>
    </message>
    <message>
        <source>the main run is a log; choose a model to fit in its place</source>
        <translation>主运行是一份记录；请改选一个要拟合的模型</translation>
    </message>
    <message>
        <source>the model %1 does not read it in this scene</source>
        <translation>在此场景中，模型 %1 不读取它</translation>
    </message>
    <message>
        <source>the range has no width</source>
        <translation>范围的宽度为零</translation>
    </message>
    <message>
        <source>a fit needs a path of at least three frames</source>
        <translation>拟合需要至少三帧的轨迹</translation>
    </message>
    <message>
        <source>the model&apos;s position is not a number at frame %1</source>
        <translation>模型在第 %1 帧的位置不是数值</translation>
    </message>
    <message>
        <source>the script ends with its brackets unbalanced</source>
        <translation>脚本结束时括号不配对</translation>
    </message>
    <message>
        <source>start()</source>
        <translation>start()</translation>
    </message>
    <message>
        <source>place()</source>
        <translation>place()</translation>
    </message>
    <message>
        <source>step()</source>
        <translation>step()</translation>
    </message>
    <message>
        <source>the script has no function step(s, held, p, ground, show)</source>
        <translation>脚本没有函数 step(s, held, p, ground, show)</translation>
    </message>
    <message>
        <source>start must return the state, an object with x and y</source>
        <translation>start 必须返回状态，即含 x 和 y 的对象</translation>
    </message>
    <message>
        <source>parameters must be an object</source>
        <translation>parameters 必须是对象</translation>
    </message>
    <message>
        <source>the script has over %1 parameters</source>
        <translation>脚本的参数超过 %1 个</translation>
    </message>
    <message>
        <source>parameters: &quot;%1&quot; is not a name of letters, digits and _</source>
        <translation>parameters：“%1”不是由字母、数字和 _ 组成的名称</translation>
    </message>
    <message>
        <source>parameters.%1 must be an object with value, min, max and help</source>
        <translation>parameters.%1 必须是含 value、min、max 和 help 的对象</translation>
    </message>
    <message>
        <source>%1 is %2; allowed: a number, %3 to %4</source>
        <translation>%1 为 %2；允许：%3 到 %4 的数</translation>
    </message>
    <message>
        <source>%1 was given %2; allowed: a number, %3 to %4</source>
        <translation>传给 %1 的是 %2；允许：%3 到 %4 的数</translation>
    </message>
    <message>
        <source>%1 is NaN</source>
        <translation>%1 为 NaN</translation>
    </message>
    <message>
        <source>the state has over %1 values</source>
        <translation>状态中的值超过 %1 个</translation>
    </message>
    <message>
        <source>%1 is nested over %2 deep</source>
        <translation>%1 的嵌套超过 %2 层</translation>
    </message>
    <message>
        <source>%1 has over %2 characters</source>
        <translation>%1 超过 %2 个字符</translation>
    </message>
    <message>
        <source>%1 cannot be saved; the state holds numbers, booleans, strings, arrays and plain objects</source>
        <translation>%1 无法保存；状态只能包含数、布尔值、字符串、数组和普通对象</translation>
    </message>
    <message>
        <source>a range is two numbers, as in 0.5 : 2</source>
        <translation>范围是两个数，例如 0.5 : 2</translation>
    </message>
    <message>
        <source>a log has been played already</source>
        <translation>记录已经玩过，不能再自动游玩</translation>
    </message>
    <message>
        <source>Glide, as a script</source>
        <translation>滑翔（脚本版）</translation>
    </message>
    <message>
        <source>The rules of Wings in JavaScript, to step through, change and take away.</source>
        <translation>用 JavaScript 写成的“飞翔”规则，可逐步查看、修改并带走。</translation>
    </message>
    <message>
        <source>Slide and snap</source>
        <translation>滑动与吸附</translation>
    </message>
    <message>
        <source>Move until it hits, slide with the rest, and snap down to a lost floor.</source>
        <translation>先移动到碰撞处，余下的位移沿表面滑动；离开地面时向下吸附。</translation>
    </message>
    <message>
        <source>Two sensors</source>
        <translation>双传感器</translation>
    </message>
    <message>
        <source>Two rays look for the ground, and it stands on the nearer hit.</source>
        <translation>两条射线探测地面，球站在较近的命中点上。</translation>
    </message>
    <message>
        <source>Verlet</source>
        <translation>Verlet 积分</translation>
    </message>
    <message>
        <source>It repeats its last move, and a push out of the ground does the rest.</source>
        <translation>球重复上一次的位移，其余全靠把它推出地面。</translation>
    </message>
    <message>
        <source>Speculative contacts</source>
        <translation>预测接触</translation>
    </message>
    <message>
        <source>It finds the ground ahead, and loses the speed that would cross it.</source>
        <translation>提前找到前方的地面，并去掉会穿过地面的那部分速度。</translation>
    </message>
    <message>
        <source>the formula would take over 1,000,000 points or 2,000,000 px; export fewer frames</source>
        <translation>该公式需要超过 1,000,000 个点或 2,000,000 px；请减少导出的帧数</translation>
    </message>
    <message>
        <source>the formula became a polyline within 0.01 px, from x = %1 to %2; beyond that it is level</source>
        <translation>公式已转为误差不超过 0.01 px 的折线，范围为 x = %1 到 %2；范围之外是平地</translation>
    </message>
    <message>
        <source>the paths became polylines within 0.01 px</source>
        <translation>路径已转为误差不超过 0.01 px 的折线</translation>
    </message>
    <message>
        <source>it has the values of frame 0; later edits and placements are left out</source>
        <translation>文件使用第 0 帧的值，不含之后的编辑和放置</translation>
    </message>
    <message>
        <source>the path is smaller than the ball; if the table is in metres, one unit is %1 px</source>
        <translation>轨迹比球还小；若表的单位是米，则一个单位为 %1 px</translation>
    </message>
    <message>
        <source>Any slower, in px/frame, it drops off a wall or a ceiling.</source>
        <translation>低于这个速度（px/帧）就会从墙或顶上掉下。</translation>
    </message>
    <message>
        <source>Bump</source>
        <translation>碰壁</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Detect on the curve</source>
        <translation>在曲线上检测</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>检测</translation>
    </message>
    <message>
        <source>From the centre to each sensor, in radii.</source>
        <translation>从球心到每个传感器的距离，以半径计。</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>间隙</translation>
    </message>
    <message>
        <source>Ground speed</source>
        <translation>贴地速度</translation>
    </message>
    <message>
        <source>How far below its feet it keeps the ground, in radii.</source>
        <translation>脚下多远以内仍算贴地，以半径计。</translation>
    </message>
    <message>
        <source>How far down it looks for a floor that it lost, in px.</source>
        <translation>失去地面后向下寻找多远，以 px 计。</translation>
    </message>
    <message>
        <source>How often the solver goes over the contacts.</source>
        <translation>求解器遍历接触点的次数。</translation>
    </message>
    <message>
        <source>Landing angle, in degrees</source>
        <translation>落地角（度）</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>前瞻</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Moved down by</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Push out</source>
        <translation>推出</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Samples inside</source>
        <translation>球内的采样点</translation>
    </message>
    <message>
        <source>Sense</source>
        <translation>探测</translation>
    </message>
    <message>
        <source>Share of the frame left</source>
        <translation>本帧剩余的比例</translation>
    </message>
    <message>
        <source>Share of the frame</source>
        <translation>占本帧的比例</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>滑动</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>吸附</translation>
    </message>
    <message>
        <source>Snapped down by</source>
        <translation>向下吸附</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Speed after</source>
        <translation>之后的速度</translation>
    </message>
    <message>
        <source>Speed before</source>
        <translation>之前的速度</translation>
    </message>
    <message>
        <source>Speed taken</source>
        <translation>减去的速度</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>站定</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫掠</translation>
    </message>
    <message>
        <source>The gap kept from the ground, in px.</source>
        <translation>与地面保持的间隙，以 px 计。</translation>
    </message>
    <message>
        <source>The most hits in a frame. The rest of the move is lost.</source>
        <translation>每帧最多碰撞几次。其余的位移被舍弃。</translation>
    </message>
    <message>
        <source>The most pushes in a frame. A sharp valley needs several.</source>
        <translation>每帧最多推出几次。尖锐的谷底需要多次。</translation>
    </message>
    <message>
        <source>The share of an overlap that is undone in a frame.</source>
        <translation>每帧消除的重叠比例。</translation>
    </message>
    <message>
        <source>The share of its move that is lost in each frame.</source>
        <translation>每帧损失的位移比例。</translation>
    </message>
    <message>
        <source>The steepest floor that it snaps to, in degrees.</source>
        <translation>可以吸附的最陡地面，以度计。</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>转向</translation>
    </message>
    <message>
        <source>Wedged</source>
        <translation>卡住</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>碰撞点</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>上一步位移</translation>
    </message>
    <message>
        <source>next</source>
        <translation>下一帧</translation>
    </message>
    <message>
        <source>now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>rest of the move</source>
        <translation>剩余位移</translation>
    </message>
    <message>
        <source>snap</source>
        <translation>吸附</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>the ball stays %1 from the ground; its height of 0 is at y = 0, so move the ground there</source>
        <translation>球始终离地面 %1；记录的零高度在 y = 0 处，请把地面移到那里</translation>
    </message>
    <message>
        <source>The basics: a slider, a dive, the phases and a screenshot.</source>
        <translation>基本用法：滑块、俯冲、各个阶段和截图。</translation>
    </message>
    <message>
        <source>the low end of a range comes first</source>
        <translation>范围的下限要写在前面</translation>
    </message>
    <message>
        <source>a script is not a module, so it cannot export or import; declare function step(s, held, p, ground, show) at the top level</source>
        <translation>脚本不是模块，不能导出或导入；请在顶层声明 function step(s, held, p, ground, show)</translation>
    </message>
    <message>
        <source>a list of strings</source>
        <translation>字符串列表</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>No way leads on from here, so the ball rests.</source>
        <translation>前方无路可走，小球静止。</translation>
    </message>
    <message>
        <source>Mechanical energy</source>
        <translation>机械能</translation>
    </message>
    <message>
        <source>best is a run of the pilot &quot;%1&quot;, which went further than the search</source>
        <translation>“最佳”取自电脑玩家“%1”的一次运行，它比搜索走得更远</translation>
    </message>
    <message>
        <source>skill is empty: the first three pilots get nowhere, so a ratio would mean nothing</source>
        <translation>技巧值为空：前三位电脑玩家几乎没有前进，比值没有意义</translation>
    </message>
    <message>
        <source>a table does not hold terrain.smooth, so set that again when it is read</source>
        <translation>表格不保存 terrain.smooth，读入时请重新设置</translation>
    </message>
    <message>
        <source>a table cannot hold a wall, as at x = %1, so each became a ramp %2 px wide; an SVG drawing keeps them</source>
        <translation>表格无法表示竖直的墙（如 x = %1 处），因此每面墙都变成了宽 %2 px 的斜坡；SVG 图形可以保留它们</translation>
    </message>
    <message>
        <source>the ball has no room at its start, and so starts %1 higher</source>
        <translation>起点处容不下小球，因此它从高出 %1 的位置出发</translation>
    </message>
    <message>
        <source>%1 in the formula is 1 until %2 gives it another value</source>
        <translation>公式中的 %1 为 1，除非用 %2 另行赋值</translation>
    </message>
    <message>
        <source>No contact</source>
        <translation>无接触</translation>
    </message>
    <message>
        <source>Last contact: frame %1</source>
        <translation>上次接触：第 %1 帧</translation>
    </message>
    <message>
        <source>Next contact: frame %1</source>
        <translation>下次接触：第 %1 帧</translation>
    </message>
    <message>
        <source>one call took %1, and could not be stopped</source>
        <translation>一次调用耗用%1，且无法停止</translation>
    </message>
    <message>
        <source>%1 took %2, and was stopped</source>
        <translation>%1 耗用%2，已被停止</translation>
    </message>
    <message>
        <source>over %1 s</source>
        <translation>超过 %1 秒</translation>
    </message>
    <message>
        <source>over %1 MB</source>
        <translation>超过 %1 MB</translation>
    </message>
    <message>
        <source>Note: %1.</source>
        <translation>注意：%1。</translation>
    </message>
    <message>
        <source>Hillhop has restarted to get out of a script, and has kept any unsaved work.</source>
        <translation>Hillhop 为退出一个脚本而重新启动，未保存的工作均已保留。</translation>
    </message>
    <message>
        <source>a zone must be a closed path, which ends with Z</source>
        <translation>区域必须是以 Z 结尾的闭合路径</translation>
    </message>
    <message>
        <source>the zone &quot;%1&quot; must be a closed path, which ends with Z</source>
        <translation>区域“%1”必须是以 Z 结尾的闭合路径</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>危险区</translation>
    </message>
    <message>
        <source>ride</source>
        <translation>随带移动</translation>
    </message>
    <message>
        <source>The ball flies, and the air slows it.</source>
        <translation>球在飞行，空气使它减速。</translation>
    </message>
    <message>
        <source>The belt carries the ball, which neither slips nor turns.</source>
        <translation>传送带带着球走，球既不滑也不转。</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>空气</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>阻尼</translation>
    </message>
    <message>
        <source>k in −k·v: air that slows the ball in proportion to its speed.</source>
        <translation>−k·v 中的 k：与速度成正比的空气阻力。</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>阻力</translation>
    </message>
    <message>
        <source>c in −c·v²: air that slows the ball by the square of its speed.</source>
        <translation>−c·v² 中的 c：与速度平方成正比的空气阻力。</translation>
    </message>
    <message>
        <source>Start spin</source>
        <translation>初始自转</translation>
    </message>
    <message>
        <source>The spin at the start, clockwise.</source>
        <translation>开始时的自转，顺时针为正。</translation>
    </message>
    <message>
        <source>no path of the ground has the surface &quot;%1&quot;</source>
        <translation>地面上没有路径使用表面“%1”</translation>
    </message>
    <message>
        <source>%1 does nothing in the model %2</source>
        <translation>%1 在模型 %2 中不起作用</translation>
    </message>
    <message>
        <source>%1 does nothing while %2 is 0</source>
        <translation>%2 为 0 时，%1 不起作用</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Closed paths that the ball does not touch. Entering one is an event.</source>
        <translation>球不会碰到的闭合路径。进入区域会产生一个事件。</translation>
    </message>
    <message>
        <source>Surfaces</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>Rolling resistance</source>
        <translation>滚动阻力</translation>
    </message>
    <message>
        <source>The torque against the spin, over the radius times the support.</source>
        <translation>阻碍自转的力矩，除以半径与支持力之积。</translation>
    </message>
    <message>
        <source>The share of the approach speed that an impact gives back. Above 1 it is a bumper.</source>
        <translation>撞击后返还的接近速度的比例。大于 1 即为弹射器。</translation>
    </message>
    <message>
        <source>Belt speed</source>
        <translation>传送带速度</translation>
    </message>
    <message>
        <source>The surface&apos;s own speed, clockwise: to the right on top.</source>
        <translation>表面自身的速度，顺时针为正：在顶面向右。</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>单向</translation>
    </message>
    <message>
        <source>The way in which a ball may pass through.</source>
        <translation>球可以穿过的方向。</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>实心</translation>
    </message>
    <message>
        <source>Upwards</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>Downwards</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>To the left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>What paths are made of, by name. What a surface leaves out comes from material.*.</source>
        <translation>路径的材质，按名称列出。表面未给出的值取自 material.*。</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>冰面</translation>
    </message>
    <message>
        <source>Rough</source>
        <translation>粗糙</translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation>橡胶</translation>
    </message>
    <message>
        <source>Belt</source>
        <translation>传送带</translation>
    </message>
    <message>
        <source>Time to the goal</source>
        <translation>到达终点的时间</translation>
    </message>
    <message>
        <source>Time to a hazard</source>
        <translation>进入危险区的时间</translation>
    </message>
    <message>
        <source>Bumpers</source>
        <translation>弹射器</translation>
    </message>
    <message>
        <source>Shot through a one-way gate, the ball is kicked from bumper to bumper.</source>
        <translation>球穿过单向门，在弹射器之间被弹来弹去。</translation>
    </message>
    <message>
        <source>The quickest way down</source>
        <translation>最速降线</translation>
    </message>
    <message>
        <source>A straight ramp, an arc and a cycloid. The longest way is the quickest.</source>
        <translation>直线、圆弧和摆线。最长的路反而最快。</translation>
    </message>
    <message>
        <source>A rough patch</source>
        <translation>一段粗糙路面</translation>
    </message>
    <message>
        <source>Each pass over the patch takes the same energy, until the ball stays in it.</source>
        <translation>每次经过都失去同样多的能量，直到球停在其中。</translation>
    </message>
    <message>
        <source>a list of %1 to %2 strings, or objects with d and surface</source>
        <translation>%1 到 %2 项的列表，每项是字符串，或带 d 和 surface 的对象</translation>
    </message>
    <message>
        <source>a list of %1 to %2 objects with name, kind and d</source>
        <translation>%1 到 %2 个对象的列表，每个带 name、kind 和 d</translation>
    </message>
    <message>
        <source>an object of %1 to %2 named objects</source>
        <translation>含 %1 到 %2 个具名对象的对象</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name; allowed: letters, digits, _ and -, up to 64 bytes</source>
        <translation>“%1”不能作为名称；允许：字母、数字、_ 和 -，最多 64 字节</translation>
    </message>
    <message>
        <source>there is no surface &quot;%1&quot;; %2</source>
        <translation>没有名为“%1”的表面；%2</translation>
    </message>
    <message>
        <source>the scene has none</source>
        <translation>场景中还没有表面</translation>
    </message>
    <message>
        <source>Cycloid</source>
        <translation>摆线</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>this level needs Expat, zlib and Zstandard, and hillhop was built without them</source>
        <translation>读取此关卡需要 Expat、zlib 和 Zstandard，而 hillhop 构建时未包含它们</translation>
    </message>
    <message>
        <source>a level can be loaded only before the first step</source>
        <translation>只能在第一步之前载入关卡</translation>
    </message>
    <message>
        <source>files that are missing or binary are left out: %1, as %2</source>
        <translation>缺失的文件或二进制文件已略去：%1 个，如 %2</translation>
    </message>
    <message>
        <source>the scene %1 is an instance in itself</source>
        <translation>场景 %1 是它自身的实例</translation>
    </message>
    <message>
        <source>this is not a text file of Godot&apos;s</source>
        <translation>这不是 Godot 的文本文件</translation>
    </message>
    <message>
        <source>expected KEY = VALUE</source>
        <translation>应为 KEY = VALUE</translation>
    </message>
    <message>
        <source>a bracket or a string is not closed</source>
        <translation>有括号或字符串未闭合</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the kind of value that is needed here</source>
        <translation>“%1”不是此处所需类型的值</translation>
    </message>
    <message>
        <source>Godot 3&apos;s tile maps are left out: %2; convert the project in Godot 4</source>
        <translation>Godot 3 的图块地图已略去：%2；请在 Godot 4 中转换该项目</translation>
    </message>
    <message>
        <source>Start point</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>略去</translation>
    </message>
    <message>
        <source>this is not an SVG drawing, a Tiled map or a Godot scene</source>
        <translation>这不是 SVG 图形、Tiled 地图或 Godot 场景</translation>
    </message>
    <message>
        <source>Line Rider&apos;s tracks are not read; export the track as SVG</source>
        <translation>不读取 Line Rider 的轨道；请将轨道导出为 SVG</translation>
    </message>
    <message>
        <source>LDtk&apos;s projects are not read; in its project settings turn on the export to Tiled, and open the .tmx</source>
        <translation>不读取 LDtk 的项目；请在其项目设置中开启导出到 Tiled，再打开 .tmx</translation>
    </message>
    <message>
        <source>this is a scene, and no level; export its ground as an SVG drawing first</source>
        <translation>这是场景而不是关卡；请先把它的地面导出为 SVG 图形</translation>
    </message>
    <message>
        <source>Godot&apos;s binary scenes are not read; save it as .tscn</source>
        <translation>不读取 Godot 的二进制场景；请另存为 .tscn</translation>
    </message>
    <message>
        <source>the level has too many zones; allowed: 10,000</source>
        <translation>关卡中的区域过多；允许：10,000 个</translation>
    </message>
    <message>
        <source>a ball of radius %1 does not fit at the start, so the radius is %2</source>
        <translation>起点处放不下半径为 %1 的球，因此半径改为 %2</translation>
    </message>
    <message>
        <source>a ball of radius %1 does not fit at the start; one of %2 does</source>
        <translation>起点处放不下半径为 %1 的球；半径为 %2 的可以</translation>
    </message>
    <message>
        <source>the level has no start, so the ball starts in free space inside it</source>
        <translation>关卡没有起点，因此球从关卡内部的空处出发</translation>
    </message>
    <message>
        <source>the ball would miss the ground, so it starts above its left end</source>
        <translation>球会错过地面，因此从地面左端上方出发</translation>
    </message>
    <message>
        <source>the level is too large; allowed: up to 64 MiB, with the files that it names</source>
        <translation>关卡过大；允许：连同它引用的文件最多 64 MiB</translation>
    </message>
    <message>
        <source>with its copies the level has too many elements; allowed: 1,000,000</source>
        <translation>算上副本后关卡的元素过多；允许：1,000,000 个</translation>
    </message>
    <message>
        <source>no layer, class or shape is named &quot;%1&quot;; there are %2</source>
        <translation>没有名为“%1”的图层、类或形状；现有：%2</translation>
    </message>
    <message>
        <source>transform-origin is not followed: %1</source>
        <translation>未遵循 transform-origin：%1</translation>
    </message>
    <message>
        <source>style rules that could hide or move a shape are not followed: %1, as %2</source>
        <translation>可能隐藏或移动形状的样式规则未被遵循：%1 条，如 %2</translation>
    </message>
    <message>
        <source>shapes that move in the game stay where they are placed: %1, as %2</source>
        <translation>在游戏中会移动的形状保持在放置处：%1 个，如 %2</translation>
    </message>
    <message>
        <source>a backdrop that fills the page is left out</source>
        <translation>铺满页面的背景已略去</translation>
    </message>
    <message>
        <source>ground: %1</source>
        <translation>地面：%1</translation>
    </message>
    <message>
        <source>one-way: %1</source>
        <translation>单向：%1</translation>
    </message>
    <message>
        <source>start: %1</source>
        <translation>起点：%1</translation>
    </message>
    <message>
        <source>goal: %1</source>
        <translation>终点：%1</translation>
    </message>
    <message>
        <source>hazard: %1</source>
        <translation>危险区：%1</translation>
    </message>
    <message>
        <source>left out: %1</source>
        <translation>略去：%1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>unnamed</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1；%2 {1,?}</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>this is not a %1 of Tiled&apos;s</source>
        <translation>这不是 Tiled 的 %1</translation>
    </message>
    <message>
        <source>tiles count as full cells where their tileset is missing: %2</source>
        <translation>图块集缺失，图块按整格计算：%2</translation>
    </message>
    <message>
        <source>objects whose template is missing are left out: %1, of %2</source>
        <translation>模板缺失的对象已略去：%1 个，来自 %2</translation>
    </message>
    <message>
        <source>this is a %1 file, and no table</source>
        <translation>这是 %1 文件，而不是表格</translation>
    </message>
    <message>
        <source>landings</source>
        <translation>落地</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>接缝</translation>
    </message>
    <message>
        <source>the joints between facets</source>
        <translation>小段之间的接缝</translation>
    </message>
    <message>
        <source>friction</source>
        <translation>摩擦</translation>
    </message>
    <message>
        <source>damping</source>
        <translation>阻尼</translation>
    </message>
    <message>
        <source>Speed cap</source>
        <translation>速度上限</translation>
    </message>
    <message>
        <source>a speed cap</source>
        <translation>速度上限</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>the integrator&apos;s steps</source>
        <translation>积分器的步长</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>other causes</source>
        <translation>其他原因</translation>
    </message>
    <message>
        <source>%1 % of the lost energy went to %2.</source>
        <translation>损失的能量中有 %1% 来自%2。</translation>
    </message>
    <message>
        <source>A ball that rolls and one that slides with friction fit this log alike, so neither is blamed.</source>
        <translation>滚动的球与带摩擦滑动的球同样符合此记录，因此不归咎于任何一方。</translation>
    </message>
    <message>
        <source>No flight shows the gravity, so the losses are by the pull of the slopes. Give gravity.normal to be sure.</source>
        <translation>没有飞行段能显示重力，因此损失按斜坡的拉力计算。给出 gravity.normal 即可确定。</translation>
    </message>
    <message>
        <source>No flight shows the gravity, so the losses are by the scene&apos;s own. Give the game&apos;s as gravity.normal.</source>
        <translation>没有飞行段能显示重力，因此损失按场景自己的重力计算。请用 gravity.normal 给出游戏的重力。</translation>
    </message>
    <message>
        <source>A real ball</source>
        <translation>真实的球</translation>
    </message>
    <message>
        <source>This ball</source>
        <translation>这个球</translation>
    </message>
    <message>
        <source>the path starts %1 underground; check the ground, and which way the log&apos;s y points</source>
        <translation>路径的起点在地下 %1 处；请检查地面，以及记录的 y 轴朝向</translation>
    </message>
    <message>
        <source>the path cannot separate %1 and %2: other pairs fit it as well, so give one of them</source>
        <translation>此路径无法区分 %1 与 %2：其他取值组合同样符合，请给定其中之一</translation>
    </message>
    <message>
        <source>the path hardly shows %1</source>
        <translation>此路径几乎显示不出 %1</translation>
    </message>
    <message>
        <source>the model does not explain the path: the %1 that are left are more than noise</source>
        <translation>模型无法解释此路径：剩余的 %1 大于噪声</translation>
    </message>
    <message>
        <source>%1; it would with %2 free, which leaves %3</source>
        <translation>%1；放开 %2 即可解释，届时剩余 %3</translation>
    </message>
    <message>
        <source>%1; with %2 free, %3 would be left</source>
        <translation>%1；放开 %2 后将剩余 %3</translation>
    </message>
    <message>
        <source>The energy changed by %1 in one frame, where gravity and the rules account for %2.</source>
        <translation>能量在一帧内变化了 %1，而重力和规则只能解释 %2。</translation>
    </message>
    <message>
        <source>The speed fell at once to %1, where a real ball would have kept %2.</source>
        <translation>速度骤降到 %1，而真实的球会保持 %2。</translation>
    </message>
    <message>
        <source>Hop</source>
        <translation>弹起</translation>
    </message>
    <message>
        <source>The ball left smooth ground at %1, where a real one would at %2.</source>
        <translation>球以 %1 离开了平滑的地面，而真实的球应为 %2。</translation>
    </message>
    <message>
        <source>Creep</source>
        <translation>蠕动</translation>
    </message>
    <message>
        <source>The ball crawls downhill at a steady %1. A real one is held, at %2, or gathers speed.</source>
        <translation>球以恒定的 %1 缓慢下滑。真实的球要么被挡住（%2），要么不断加速。</translation>
    </message>
    <message>
        <source>Stall</source>
        <translation>停滞</translation>
    </message>
    <message>
        <source>The ball rests where nothing could hold it: it gathers %1, and a real one at least %2.</source>
        <translation>球停在无处可依的地方：它的加速度为 %1，而真实的球至少为 %2。</translation>
    </message>
    <message>
        <source>of several tracks, the first is taken: column %1</source>
        <translation>有多条轨迹，取第一条：第 %1 列</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of column %2 is no known unit for %3</source>
        <translation>第 %2 列的“%1”不是%3的已知单位</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>每秒 %1</translation>
    </message>
    <message>
        <source>%1 px/s</source>
        <translation>%1 px/s</translation>
    </message>
    <message>
        <source>%1 px/s²</source>
        <translation>%1 px/s²</translation>
    </message>
    <message>
        <source>%1 frames a second</source>
        <translation>每秒 %1 帧</translation>
    </message>
    <message>
        <source>From the log: %1.</source>
        <translation>由记录得出：%1。</translation>
    </message>
    <message>
        <source>the ball falls upwards, so the log&apos;s y points the other way</source>
        <translation>球向上坠落，说明记录的 y 轴方向相反</translation>
    </message>
    <message>
        <source>the log shows %1, but %2 is given as %3, and stays so</source>
        <translation>记录显示%1，但 %2 已给定为 %3，保持不变</translation>
    </message>
    <message>
        <source>a film with y up</source>
        <translation>y 轴向上的视频数据</translation>
    </message>
    <message>
        <source>a film with y down</source>
        <translation>y 轴向下的视频数据</translation>
    </message>
    <message>
        <source>level ground under its lowest bounce</source>
        <translation>最低弹跳处之下的水平地面</translation>
    </message>
    <message>
        <source>no ground in its way</source>
        <translation>没有挡路的地面</translation>
    </message>
    <message>
        <source>the log has times, so its rate is not needed</source>
        <translation>记录带有时间，因此不需要帧率</translation>
    </message>
    <message>
        <source>rows in which the ball was not marked are left out: %1, from line %2</source>
        <translation>未标记球的行已略去：%1 行，从第 %2 行起</translation>
    </message>
    <message>
        <source>the times have no unit, and are %1 apart; name the column time_s, time_ms or frame, or give --log-time s|ms|us</source>
        <translation>时间没有单位，且间隔为 %1；请把该列命名为 time_s、time_ms 或 frame，或给出 --log-time s|ms|us</translation>
    </message>
    <message>
        <source>no column is named t / time / frame; name one so, or give the rows of a second with --log-rate</source>
        <translation>没有名为 t / time / frame 的列；请这样命名一列，或用 --log-rate 给出每秒的行数</translation>
    </message>
    <message>
        <source>no column is named x, so the ball only rises and falls</source>
        <translation>没有名为 x 的列，因此球只作上下运动</translation>
    </message>
    <message>
        <source>No energy is lost.</source>
        <translation>没有能量损失。</translation>
    </message>
    <message>
        <source>only glide, scripts and the classic jump can be written as JavaScript; to have %1 in a game, link the library hillhop::core (see embedding.md in the manual)</source>
        <translation>只有 glide、脚本和 classic 跳跃能写成 JavaScript；要在游戏里用 %1，请链接 hillhop::core 库（见手册的 embedding.md）</translation>
    </message>
    <message>
        <source>the zones are left out, so there are no goal and hazard events</source>
        <translation>区域未导出，因此没有 goal 和 hazard 事件</translation>
    </message>
    <message>
        <source>Jumping right, it comes down less than r past the right edge, and topples on.</source>
        <translation>向右跳，落点越过右边缘不到 r，向前倾倒。</translation>
    </message>
    <message>
        <source>Jumping right, it comes down more than r past the right edge, and misses.</source>
        <translation>向右跳，落点越过右边缘超过 r，落空。</translation>
    </message>
    <message>
        <source>Jumping right, it comes down less than r before the left edge, and topples back.</source>
        <translation>向右跳，落点离左边缘不到 r，向后倾倒。</translation>
    </message>
    <message>
        <source>Jumping right, it comes down more than r before the left edge, and misses.</source>
        <translation>向右跳，落点离左边缘超过 r，落空。</translation>
    </message>
    <message>
        <source>Jumping left, it comes down less than r past the top edge, and topples on.</source>
        <translation>向左跳，落点越过上边缘不到 r，向前倾倒。</translation>
    </message>
    <message>
        <source>Jumping left, it comes down more than r past the top edge, and misses.</source>
        <translation>向左跳，落点越过上边缘超过 r，落空。</translation>
    </message>
    <message>
        <source>Jumping left, it comes down less than r before the bottom edge, and topples back.</source>
        <translation>向左跳，落点离下边缘不到 r，向后倾倒。</translation>
    </message>
    <message>
        <source>Jumping left, it comes down more than r before the bottom edge, and misses.</source>
        <translation>向左跳，落点离下边缘超过 r，落空。</translation>
    </message>
    <message>
        <source>A topple over the right edge, with Box2D deciding.</source>
        <translation>从右边缘倒下，由 Box2D 决定。</translation>
    </message>
    <message>
        <source>box %1 overlaps box %2; allowed: a gap of at least %3</source>
        <translation>盒子 %1 与盒子 %2 重叠；允许：间距至少为 %3</translation>
    </message>
    <message>
        <source>box %1 overlaps box %2</source>
        <translation>盒子 %1 与盒子 %2 重叠</translation>
    </message>
    <message>
        <source>%1: no hold lands here</source>
        <translation>%1：按多久都跳不上</translation>
    </message>
    <message>
        <source>%1: gap %2</source>
        <translation>%1：间距 %2</translation>
    </message>
    <message>
        <source>Drag box %1</source>
        <translation>拖动盒子 %1</translation>
    </message>
    <message>
        <source>Drag the length of box %1</source>
        <translation>拖动盒子 %1 的长度</translation>
    </message>
    <message>
        <source>Drag the width of box %1</source>
        <translation>拖动盒子 %1 的宽度</translation>
    </message>
    <message>
        <source>Course ahead</source>
        <translation>前方路线</translation>
    </message>
    <message>
        <source>no hold lands jump %1: its gap is %2, and the longest jump is %3</source>
        <translation>第 %1 跳按多久都跳不上：间距为 %2，而最远只能跳 %3</translation>
    </message>
    <message>
        <source>no hold lands jump %1, whose gap is %2: one frame of charge is too far for its box, or the piece cannot stand there</source>
        <translation>第 %1 跳（间距 %2）按多久都跳不上：一帧的蓄力距离对这个盒子来说太长，或者棋子在上面站不住</translation>
    </message>
    <message>
        <source>Expected score, of 30</source>
        <translation>期望得分（满分 30）</translation>
    </message>
    <message>
        <source>First impossible jump</source>
        <translation>第一个不可能的跳</translation>
    </message>
    <message>
        <source>A jump&apos;s window runs from the shortest hold that lands it to the longest. A game ends at the first miss.</source>
        <translation>一跳的窗口，是从能跳中的最短按住时间到最长按住时间。一局在第一次失误时结束。</translation>
    </message>
    <message>
        <source>Generate all boxes again</source>
        <translation>重新生成所有盒子</translation>
    </message>
    <message>
        <source>Turn, right or top edge</source>
        <translation>转角（右或上边缘）</translation>
    </message>
    <message>
        <source>How far the piece turns when it topples on, over the right or the top edge.</source>
        <translation>棋子从右边缘或上边缘向前倾倒时转过的角度。</translation>
    </message>
    <message>
        <source>Time, right or top edge</source>
        <translation>用时（右或上边缘）</translation>
    </message>
    <message>
        <source>How long a topple over the right or the top edge takes.</source>
        <translation>从右边缘或上边缘倾倒所需的时间。</translation>
    </message>
    <message>
        <source>Turn, left or bottom edge</source>
        <translation>转角（左或下边缘）</translation>
    </message>
    <message>
        <source>How far the piece turns when it topples back, from the left or the bottom edge.</source>
        <translation>棋子从左边缘或下边缘向后倾倒时转过的角度。</translation>
    </message>
    <message>
        <source>Time, left or bottom edge</source>
        <translation>用时（左或下边缘）</translation>
    </message>
    <message>
        <source>How long a topple from the left or the bottom edge takes.</source>
        <translation>从左边缘或下边缘倾倒所需的时间。</translation>
    </message>
    <message>
        <source>Judged edges</source>
        <translation>判定边缘</translation>
    </message>
    <message>
        <source>%1, %2 away</source>
        <translation>%1，相距 %2</translation>
    </message>
    <message>
        <source>The %1 is nearer.</source>
        <translation>%1更近。</translation>
    </message>
    <message>
        <source>It is %1 from that edge, within its radius of %2, so it topples.</source>
        <translation>它离那条边 %1，在半径 %2 之内，所以倾倒。</translation>
    </message>
    <message>
        <source>It is %1 from that edge, beyond its radius of %2, so it falls.</source>
        <translation>它离那条边 %1，超出半径 %2，所以落空。</translation>
    </message>
    <message>
        <source>To the %1</source>
        <translation>到%1</translation>
    </message>
    <message>
        <source>From the centre of the box before.</source>
        <translation>从前一个盒子的中心算起。</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>The way from the box before.</source>
        <translation>从前一个盒子出发的方向。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Its size along R.</source>
        <translation>沿 R 轴的尺寸。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Its size along L.</source>
        <translation>沿 L 轴的尺寸。</translation>
    </message>
    <message>
        <source>Shrinking</source>
        <translation>缩小比例</translation>
    </message>
    <message>
        <source>The share by which each target is shorter and narrower than the one before.</source>
        <translation>每个目标比前一个短多少、窄多少（比例）。</translation>
    </message>
    <message>
        <source>Smallest box</source>
        <translation>最小的盒子</translation>
    </message>
    <message>
        <source>No length or width shrinks below this.</source>
        <translation>长和宽都不会缩到比这更小。</translation>
    </message>
    <message>
        <source>The targets after the first. What an entry leaves out is generated.</source>
        <translation>第一个之后的目标。条目中没写的部分会自动生成。</translation>
    </message>
    <message>
        <source>A human&apos;s chance</source>
        <translation>人跳中的概率</translation>
    </message>
    <message>
        <source>A human&apos;s mean score</source>
        <translation>人的平均得分</translation>
    </message>
    <message>
        <source>Uncorrected centre O</source>
        <translation>校准前的球心 O</translation>
    </message>
    <message>
        <source>Correction length</source>
        <translation>校准长度</translation>
    </message>
    <message>
        <source>Correction vector</source>
        <translation>校准向量</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Time of the impact</source>
        <translation>撞击的时刻</translation>
    </message>
    <message>
        <source>the recorded presses are left out, since the caller of step says when the button is held</source>
        <translation>录下的按键不会导出，因为何时按住由 step 的调用者决定</translation>
    </message>
    <message>
        <source>This jump lands. Show a Landing, at the left, has the other eight.</source>
        <translation>这一跳成功落脚。左侧的“演示落点”里有其余八种。</translation>
    </message>
    <message>
        <source>Nine landings in one game</source>
        <translation>一局里的九种落点</translation>
    </message>
    <message>
        <source>no jump ends so with these boxes; widen the gap, or make the piece smaller</source>
        <translation>这样的盒子不会出现这种结果；请加大间距，或把棋子调小</translation>
    </message>
    <message>
        <source>Show a Landing</source>
        <translation>演示落点</translation>
    </message>
    <message>
        <source>this can have at most %1 bytes</source>
        <translation>这里最多 %1 字节</translation>
    </message>
    <message>
        <source>choose at least one column to plot</source>
        <translation>请至少选择一列来绘制</translation>
    </message>
    <message>
        <source>The run, as a table (CSV)</source>
        <translation>运行过程，存为表格 (CSV)</translation>
    </message>
    <message>
        <source>The physics, as JavaScript</source>
        <translation>物理规则，存为 JavaScript</translation>
    </message>
    <message>
        <source>The ground, as a table (CSV)</source>
        <translation>地面，存为表格 (CSV)</translation>
    </message>
    <message>
        <source>The ground, as a drawing (SVG)</source>
        <translation>地面，存为图形 (SVG)</translation>
    </message>
    <message>
        <source>That comes with this model&apos;s rules, and no setting governs it.</source>
        <translation>这是这个模型的规则造成的，没有设置可以调节。</translation>
    </message>
    <message>
        <source>In this scene that is set by: %1</source>
        <translation>在这个场景里由这些设置决定：%1</translation>
    </message>
    <message>
        <source>The goal is reached at %1.</source>
        <translation>在%1到达终点。</translation>
    </message>
    <message>
        <source>The goal is not reached: the ball comes within %1 of it, at %2.</source>
        <translation>没有到达终点：小球在%2离终点最近，相距 %1。</translation>
    </message>
    <message>
        <source>%1 It meets a hazard at %2.</source>
        <translation>%1它在%2碰到危险区。</translation>
    </message>
    <message>
        <source>a mirrored control point from −1e9 to 1e9</source>
        <translation>−1e9 到 1e9 之间的镜像控制点</translation>
    </message>
    <message>
        <source>the log shows %1, but is being judged with %2; a setting does not change a log, so choose a model to try it</source>
        <translation>记录显示%1，现在却按%2来评判；设置不会改变记录，要试效果请另选一个模型</translation>
    </message>
    <message>
        <source>which edge?</source>
        <translation>哪条边？</translation>
    </message>
    <message>
        <source>does it topple?</source>
        <translation>会倾倒吗？</translation>
    </message>
</context>
<context>
    <name>hillhop::TimelineBar</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>倍速</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Type a time to go to the nearest frame.</source>
        <translation>输入时间，即可跳到最近的一帧。</translation>
    </message>
</context>
<context>
    <name>hillhop::TimelineRows</name>
    <message>
        <source>%1 diverges from the main run</source>
        <translation>%1 与主运行分离</translation>
    </message>
    <message>
        <source>%1 = %2 (double-click removes it)</source>
        <translation>%1 = %2（双击可移除）</translation>
    </message>
    <message>
        <source>Drag to draw, move or stretch a hold. Double-click deletes it.</source>
        <translation>拖动可绘制、移动或拉伸一段按键。双击可删除。</translation>
    </message>
    <message>
        <source>Frame %1: %2</source>
        <translation>第 %1 帧：%2</translation>
    </message>
    <message>
        <source>Drag to seek, Shift+drag to loop, and turn the wheel to zoom.</source>
        <translation>拖动可定位，Shift+拖动可循环，滚轮可缩放。</translation>
    </message>
    <message>
        <source>events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>The ball was picked up (double-click undoes that)</source>
        <translation>球在此被拿起过（双击可撤销）</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>批注</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>button</source>
        <translation>按键</translation>
    </message>
</context>
<context>
    <name>hillhop::Toolbar</name>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Inspector, faults, ghosts, map and skill (F5 to F9)</source>
        <translation>检查器、异常、对照、分布图和技巧（F5 到 F9）</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
</context>
<context>
    <name>hillhop::ZonePanel</name>
    <message>
        <source>Zone</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Remove this zone</source>
        <translation>移除这个区域</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Rename a Zone</source>
        <translation>重命名区域</translation>
    </message>
    <message>
        <source>Kind of zone</source>
        <translation>区域类型</translation>
    </message>
</context>
</TS>
